package fogline.planner.split;

import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.Reading;
import fogline.planner.text.FreeName;
import fogline.planner.yaml.YamlText;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The {@code steps} of one micro-flow: its own in their order, each after the links that it is first to read, then the links that leave. */
final class PartSteps {
    private final Map<String, Object> steps = new LinkedHashMap<>();
    private final Map<String, Link> unread = new HashMap<>();
    private final Comments comments;
    private final LinkSteps ends;
    private String above = "";

    private PartSteps(Comments comments, LinkSteps ends) {
        this.comments = comments;
        this.ends = ends;
    }

    /** A tree for {@link YamlText}. */
    static Map<String, Object> of(Part part, Comments comments, LinkSteps ends) {
        PartSteps built = new PartSteps(comments, ends);
        part.incoming().forEach(link -> built.unread.put(link.stream(), link));
        part.steps().forEach(step -> built.addOwn(step, part.verified().getOrDefault(step.name(), List.of())));
        part.outgoing().forEach(built::addLeaving);
        return built.steps;
    }

    private void addOwn(CheckedFlow.Step step, List<String> verified) {
        for (CheckedFlow.Feed feed : step.feeds()) {
            Link link = unread.remove(feed.stream());
            if (link != null) {
                // Under the stream's own name, since a join names fields after its inputs.
                add(link.stream(), ends.read(link));
            }
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        boolean implicit =
                step.written().find("from").isEmpty() && !step.feeds().isEmpty();
        if (implicit && !step.feeds().get(0).stream().equals(above)) {
            keys.put("from", step.feeds().get(0).stream());
        }
        step.written().entries().stream()
                .filter(entry -> !entry.name().equals("part"))
                .forEach(entry -> keys.put(entry.name(), comments.around(entry)));
        if (!verified.isEmpty()) {
            keys.put(step.verb().name(), verifying(step.verb(), verified));
        }
        add(step.name(), comments.above(step.key(), keys));
    }

    private Object verifying(Named<Setting> read, List<String> fields) {
        Map<String, Object> options = new LinkedHashMap<>();
        if (read.value() instanceof Setting.Mapping written) {
            written.entries().forEach(entry -> options.put(entry.name(), comments.around(entry)));
        } else {
            options.put(Endpoints.URI.name(), read.value());
        }
        options.put(
                Reading.VERIFY.name(),
                YamlText.commented(
                        "These need not travel, but a bad value is a reject, as in the whole flow.", fields));
        return comments.above(read.key(), options);
    }

    private void addLeaving(Link link) {
        String wanted = Link.writerName(link.stream(), link.toPart());
        add(FreeName.of(wanted, " ", name -> !steps.containsKey(name)), ends.write(link));
    }

    private void add(String name, Object step) {
        steps.put(name, step);
        above = name;
    }
}
