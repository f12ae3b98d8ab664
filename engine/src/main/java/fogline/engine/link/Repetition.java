package fogline.engine.link;

import fogline.api.io.Repeats;
import fogline.api.io.SourcePlan;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Whether the stream that a link carries would come again the same after a crash. If so, it can be sent before a
 * checkpoint covers it, since the reader drops the numbers that it has seen.
 *
 * @param sources the sources that lead to the link
 * @param remembering the sources and the steps with state that lead to it
 * @param obstacle why it might differ; empty if it cannot
 */
public record Repetition(List<Node.Read> sources, List<String> remembering, Optional<String> obstacle) {
    public static Repetition of(Flow flow, Node.Write link) {
        Set<String> names = flow.stepsBefore(link);
        List<Node> before = flow.nodes().stream()
                .filter(node -> names.contains(node.name()))
                .toList();
        List<Node.Read> sources = before.stream()
                .filter(Node.Read.class::isInstance)
                .map(Node.Read.class::cast)
                .toList();
        List<String> remembering = before.stream()
                .filter(node -> !(node instanceof Node.Step step && step.plan() instanceof Plan.Stateless))
                .map(Node::name)
                .toList();
        Optional<String> obstacle = sources.size() > 1
                ? Optional.of("it has several sources, whose records interleave by chance")
                : obstacle(sources.get(0))
                        .or(() -> before.stream()
                                .flatMap(node -> node instanceof Node.Step step
                                        ? obstacle(step, sources.get(0)).stream()
                                        : Stream.empty())
                                .findFirst());
        return new Repetition(sources, remembering, obstacle);
    }

    /** When the link sends, and why, for the user. */
    public String explanation() {
        return obstacle.map(why -> "at each checkpoint, since " + why)
                .orElseGet(
                        () -> "at once, since a replay of \"" + sources.get(0).name() + "\" repeats the same records"
                                + (sources.get(0).reading().source().isPartitioned()
                                        ? " (at each checkpoint if it has several partitions)"
                                        : ""));
    }

    private static Optional<String> obstacle(Node.Read source) {
        Repeats repeats = source.reading().source().repeats();
        if (repeats == Repeats.NOTHING) {
            return Optional.of("\"" + source.name() + "\" is not one ordered input that can be replayed");
        }
        return repeats == Repeats.RECORDS && source.reading().usesArrival()
                ? Optional.of("\"" + source.name() + "\" uses the time of arrival, which a replay changes")
                : Optional.empty();
    }

    private static Optional<String> obstacle(Node.Step step, Node.Read source) {
        SourcePlan input = source.reading().source();
        String name = "\"" + step.name() + "\"";
        if (step.purity() == Purity.OUTSIDE) {
            return Optional.of(name + " depends on more than its input");
        }
        if (step.inputs().size() > 1) {
            return Optional.of("the inputs of " + name + " interleave by chance");
        }
        return step.purity() == Purity.WATERMARKS && input.isLive() && input.repeats() != Repeats.WATERMARKS
                ? Optional.of(name + " depends on how live time moves, which a replay changes")
                : Optional.empty();
    }
}
