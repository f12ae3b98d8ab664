package fogline.engine.flow;

import fogline.api.io.SinkPlan;
import java.util.List;
import java.util.Optional;

/**
 * A checked flow.
 *
 * @param nodes each after those that feed it
 * @param rejects where rejects go, if not to the state folder
 * @param warnings what is allowed but probably not meant
 */
public record Flow(
        String name,
        StateFolder state,
        List<Node> nodes,
        Optional<SinkPlan> rejects,
        List<TestCase> tests,
        List<String> warnings) {

    public <T extends Node> List<T> nodes(Class<T> kind) {
        return nodes.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public Flow withNodes(List<Node> others) {
        return new Flow(name, state, others, rejects, tests, warnings);
    }
}
