package fogline.planner.split;

import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.step.Input;
import fogline.engine.flow.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes one stream to one part.
 *
 * @param step the step whose records these are
 * @param stream that step's name, or {@code STEP.branch}
 * @param schema the fields that the reading part declares. Those of the type NULL do not travel
 * @param bytes what it carries, in the run by which the costs are counted
 */
public record Link(
        String step, String stream, String fromPart, String toPart, Schema schema, boolean live, long bytes) {

    /** The name of the step that writes a link, unless the flow has another of that name. */
    public static String writerName(String stream, String toPart) {
        return stream + " to " + toPart;
    }

    /** The fields that travel. */
    public List<String> fields() {
        return schema.fields().stream()
                .filter(field -> !field.type().equals(Type.NULL))
                .map(Field::name)
                .toList();
    }

    /**
     * The links that a split needs, in the order of their first readers.
     *
     * @param partOf the part of each of the flow's steps
     */
    public static List<Link> all(CheckedFlow flow, List<String> partOf, Costs costs) {
        record Crossing(String stream, String toPart) {}
        Map<Crossing, List<CheckedFlow.Feed>> crossings = new LinkedHashMap<>();
        for (int step = 0; step < partOf.size(); step++) {
            for (CheckedFlow.Feed feed : flow.steps().get(step).feeds()) {
                if (!partOf.get(feed.step()).equals(partOf.get(step))) {
                    crossings
                            .computeIfAbsent(new Crossing(feed.stream(), partOf.get(step)), key -> new ArrayList<>())
                            .add(feed);
                }
            }
        }
        List<Link> links = new ArrayList<>();
        crossings.forEach(
                (crossing, feeds) -> links.add(of(feeds, partOf.get(feeds.get(0).step()), crossing.toPart(), costs)));
        return links;
    }

    private static Link of(List<CheckedFlow.Feed> feeds, String fromPart, String toPart, Costs costs) {
        Need need = Need.nothing();
        feeds.forEach(feed -> need.addAll(costs.needs().of(feed.link())));
        Node.Link stream = feeds.get(0).link();
        Input input = stream.input();
        List<Field> declared = input.schema().fields().stream()
                .filter(field -> need.hasName(field.name()))
                .map(field -> need.sends(field) ? field : new Field(field.name(), Type.NULL))
                .toList();
        return new Link(
                stream.from(),
                input.name(),
                fromPart,
                toPart,
                input.schema().withFields(declared),
                input.isLive(),
                costs.bytes(stream, need));
    }
}
