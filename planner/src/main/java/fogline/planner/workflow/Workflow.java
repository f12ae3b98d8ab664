package fogline.planner.workflow;

import fogline.api.option.FlowException;
import fogline.planner.graph.Split;
import fogline.planner.graph.StepGraph;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** A checked batch workflow. */
public final class Workflow {
    private final Path file;
    private final String format;
    private final List<Task> tasks;
    private final List<String> notices = new ArrayList<>();
    private final StepGraph graph;

    Workflow(Path file, Description description) {
        this.file = file;
        this.format = description.format();
        this.tasks = description.tasks();
        List<Dependencies.Edge> edges = Dependencies.of(description);
        graph = new StepGraph(steps(), weighed(edges));
        notices.addAll(ImportNotices.about(
                edges.stream()
                        .filter(edge -> edge.file().isPresent())
                        .map(this::describe)
                        .toList(),
                "edges that are not declared, and are added because the child reads a file that the parent writes"));
        noteFiles();
        notices.addAll(description.notices());
    }

    /** The name of its file without the extension. Published workflows mostly call themselves "test". */
    public String name() {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** The format and its version, for people. */
    public String format() {
        return format;
    }

    /** The tasks alone, in the order of the file. Work is in seconds. */
    public StepGraph graph() {
        return graph;
    }

    /** What was unknown, added or left out. Each is a sentence that starts in lower case. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /**
     * The text of a flow in which each incoming record is one run.
     *
     * @param split of {@link #graph}, to give every step a part
     */
    public String toFlow(Optional<Split> split) {
        return new WorkflowFlow(tasks, graph, split).text(name(), file.getFileName() + " (" + format + ")");
    }

    private List<StepGraph.Step> steps() {
        OptionalDouble mean = tasks.stream()
                .flatMap(task -> task.seconds().stream())
                .mapToDouble(Double::doubleValue)
                .average();
        if (mean.isEmpty()) {
            notices.add("every runtime is unknown (missing or negative), so a split counts all tasks as equal.");
        } else {
            notices.addAll(
                    ImportNotices.about(
                            tasks.stream()
                                    .filter(task -> task.seconds().isEmpty())
                                    .map(Task::name)
                                    .toList(),
                            "tasks whose runtime is unknown (missing or negative), for which a split takes the mean of the rest"));
        }
        return tasks.stream()
                .map(task -> new StepGraph.Step(
                        task.name(), task.kind(), task.seconds().orElse(mean.orElse(1)), Optional.empty()))
                .toList();
    }

    private List<StepGraph.Edge> weighed(List<Dependencies.Edge> edges) {
        List<StepGraph.Edge> weighed = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        long total = 0;
        for (Dependencies.Edge edge : edges) {
            List<Optional<Long>> sizes = tasks.get(edge.parent())
                    .files()
                    .passedTo(tasks.get(edge.child()).files());
            long before = total;
            for (Optional<Long> size : sizes) {
                total += size.orElse(0L);
                if (total < 0) {
                    throw new FlowException(edge.place(), "the files on all edges add up to more than 8 EiB.");
                }
            }
            if (sizes.contains(Optional.<Long>empty())) {
                unknown.add(describe(edge));
            }
            weighed.add(new StepGraph.Edge(edge.parent(), edge.child(), total - before));
        }
        notices.addAll(ImportNotices.about(
                unknown,
                "edges with a file whose size is unknown (missing or negative), which a split counts as 0 bytes"));
        return weighed;
    }

    private void noteFiles() {
        Map<String, List<Integer>> writers = ImpliedEdges.writers(tasks);
        notices.addAll(ImportNotices.about(
                tasks.stream()
                        .flatMap(task -> task.files().read().stream())
                        .filter(name -> !writers.containsKey(name))
                        .distinct()
                        .toList(),
                "files that no task writes, which must be in a run's folder before it starts"));
        notices.addAll(ImportNotices.about(
                writers.entrySet().stream()
                        .filter(entry -> entry.getValue().size() > 1)
                        .map(Map.Entry::getKey)
                        .toList(),
                "files that several tasks write, though the tasks of a run share one folder"));
    }

    private String describe(Dependencies.Edge edge) {
        return tasks.get(edge.parent()).name() + " to "
                + tasks.get(edge.child()).name();
    }
}
