package fogline.planner.workflow;

import static fogline.planner.yaml.YamlText.commented;
import static fogline.planner.yaml.YamlText.inline;
import static fogline.planner.yaml.YamlText.map;
import static fogline.planner.yaml.YamlText.written;

import fogline.engine.flow.Precedence;
import fogline.planner.graph.Split;
import fogline.planner.graph.StepGraph;
import fogline.planner.text.FreeName;
import fogline.planner.yaml.YamlText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Writes a workflow as a flow, through which each run travels as one record. */
final class WorkflowFlow {
    private static final String RUN = "run";
    private static final Object FOLDER = written("${RUNS:-runs}/{run}");
    private static final Object GATHER = inline(map("by", List.of(RUN), "fields", List.of()));
    private static final String HEADER = """
            Imported from %s.
            Each incoming record, such as {"run": "first"}, is one run of the workflow.
            Its tasks work in the folder runs/first. Put its input files there before it starts.""";

    private final List<Task> tasks;
    private final StepGraph graph;
    private final Optional<Split> split;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Object> steps = new LinkedHashMap<>();

    WorkflowFlow(List<Task> tasks, StepGraph graph, Optional<Split> split) {
        this.tasks = tasks;
        this.graph = graph;
        this.split = split;
        tasks.forEach(task -> taken.add(task.name()));
    }

    String text(String name, String origin) {
        // The first part reads from no other, and none reads from the last, so these steps close no cycle of parts.
        List<String> parts = split.map(WorkflowFlow::partsInOrder).orElse(List.of());
        String start = addSource(parts.stream().findFirst());
        Map<Integer, List<String>> parents = new HashMap<>();
        Set<String> leaves = tasks.stream().map(Task::name).collect(Collectors.toCollection(LinkedHashSet::new));
        for (StepGraph.Edge edge : graph.edges()) {
            String parent = tasks.get(edge.from()).name();
            parents.computeIfAbsent(edge.to(), child -> new ArrayList<>()).add(parent);
            leaves.remove(parent);
        }
        for (int i = 0; i < tasks.size(); i++) {
            addTask(i, parents.getOrDefault(i, List.of(start)));
        }
        Optional<String> last = parts.stream().reduce((earlier, later) -> later);
        String finished = afterAll(List.copyOf(leaves), "finished", last);
        steps.put(unused("results"), step(finished, last, "write", written("${OUTPUT:--}")));
        return YamlText.flow(commented(HEADER.formatted(origin), map("name", name, "steps", steps)));
    }

    private String addSource(Optional<String> part) {
        String source = unused("runs");
        Map<String, Object> read = map();
        part.ifPresent(name -> read.put("part", name));
        read.put("read", map("uri", written("${INPUT:--}"), "fields", inline(map(RUN, "string"))));
        steps.put(source, read);
        String once = unused("new_runs");
        steps.put(
                once,
                commented(
                        "Two runs of one name would share a folder.",
                        step(source, part, "dedupe", inline(map("by", List.of(RUN), "repeats", "reject")))));
        return once;
    }

    private void addTask(int position, List<String> inputs) {
        Task task = tasks.get(position);
        Optional<String> part = split.map(all -> all.parts().get(all.partOf().get(position)));
        String input = afterAll(inputs, "before_" + task.name(), part);
        steps.put(task.name(), step(input, part, "exec", exec(task.command())));
    }

    /** The step whose record says that all of these are done. */
    private String afterAll(List<String> inputs, String wanted, Optional<String> part) {
        if (inputs.size() == 1) {
            return inputs.get(0);
        }
        String name = unused(wanted);
        steps.put(name, step(inputs, part, "gather", GATHER));
        return name;
    }

    private static Map<String, Object> step(Object from, Optional<String> part, String verb, Object body) {
        Map<String, Object> step = map("from", from);
        part.ifPresent(name -> step.put("part", name));
        step.put(verb, body);
        return step;
    }

    private static Map<String, Object> exec(Task.Command command) {
        List<String> words = new ArrayList<>(command.words());
        words.subList(1, words.size()).replaceAll(WorkflowFlow::literal);
        Map<String, Object> exec = map("command", words, "folder", FOLDER);
        command.streams().forEach((stream, file) -> exec.put(stream, literal(file)));
        if (!command.environment().isEmpty()) {
            Map<String, Object> environment = map();
            command.environment().forEach((name, value) -> environment.put(name, literal(value)));
            exec.put("env", environment);
        }
        return exec;
    }

    /** Keeps {@code exec} from taking a word in braces for a field. */
    private static String literal(String text) {
        return text.replaceAll("\\{(\\w+)}", "{{$1}}");
    }

    /** Tasks keep their ids, so the added steps give way. */
    private String unused(String wanted) {
        return FreeName.of(wanted, "_", taken::add);
    }

    private static List<String> partsInOrder(Split split) {
        Map<String, List<String>> inputs = new HashMap<>();
        IntFunction<String> partOf = step -> split.parts().get(split.partOf().get(step));
        split.graph().edges().stream()
                .filter(split::isCut)
                .forEach(edge -> inputs.computeIfAbsent(partOf.apply(edge.to()), part -> new ArrayList<>())
                        .add(partOf.apply(edge.from())));
        return Precedence.order(
                split.parts(), part -> inputs.getOrDefault(part, List.of()), Function.identity(), (edge, cycle) -> {
                    throw new IllegalArgumentException("the parts form a cycle: " + cycle);
                });
    }
}
