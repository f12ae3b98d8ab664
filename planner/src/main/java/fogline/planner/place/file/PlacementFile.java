package fogline.planner.place.file;

import static fogline.engine.text.Wording.counted;
import static java.util.Objects.requireNonNull;

import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.planner.place.Placement;
import fogline.planner.place.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A placement that is read for a problem. What is wrong in the file is thrown as a {@link FlowException}. */
public final class PlacementFile {
    private final Problem problem;
    private final Setting root;
    private final NameRoster nodes;

    public PlacementFile(Path file, Problem problem) throws IOException {
        this.problem = problem;
        root = ProblemValues.read(file, "a placement");
        nodes = NameRoster.of("node", problem.nodes().stream().map(Problem.Node::name));
    }

    /** The nodes of each task's copies, all of which must be given. */
    public int[][] copies() {
        Map<String, Setting> given = complete(
                "copies",
                "task",
                problem.tasks().stream().map(Problem.Task::name).toList());
        return eachTask(task -> {
            Setting written = requireNonNull(given.get(task.name()));
            List<Setting> names = ProblemValues.list(written, "a task's copies");
            int[] copies =
                    names.stream().mapToInt(nodes::get).distinct().sorted().toArray();
            if (copies.length != task.copies() || names.size() != task.copies()) {
                throw written.mistake("task \"" + task.name() + "\" needs " + counted(task.copies(), "node")
                        + " here, one for each copy, and none twice.");
            }
            return copies;
        });
    }

    /** For each stream, a number for its copy. The routes must all be given, and may call the copies anything. */
    public int[][] groups() {
        List<String> streams = problem.tasks().stream()
                .flatMap(task -> task.streams().stream())
                .map(Problem.Stream::name)
                .toList();
        Map<String, Setting> given = complete("routes", "stream", streams);
        return eachTask(task -> {
            Map<String, Integer> numbers = new HashMap<>();
            return task.streams().stream()
                    .map(stream -> requireNonNull(given.get(stream.name())))
                    .mapToInt(written -> {
                        int number = numbers.computeIfAbsent(ProblemValues.name(written), name -> numbers.size());
                        if (number == task.copies()) {
                            throw written.mistake("this route needs one more copy than the " + task.copies()
                                    + " of task \"" + task.name() + "\".");
                        }
                        return number;
                    })
                    .toArray();
        });
    }

    /** The placement as one of an earlier problem, whose nodes, tasks and streams may have differed. */
    public Placement earlier() {
        Map<String, Setting> copies = section("copies");
        Map<String, Setting> routes = section("routes");
        if (!copies.isEmpty() && problem.tasks().stream().noneMatch(task -> copies.containsKey(task.name()))) {
            throw root.mistake("this placement has none of the problem's tasks, so it is that of another problem.");
        }
        return new Placement(
                eachTask(task -> Stream.ofNullable(copies.get(task.name()))
                        .flatMap(written -> ProblemValues.list(written, "a task's copies").stream())
                        .mapToInt(this::earlierNode)
                        .sorted()
                        .toArray()),
                eachTask(task -> task.streams().stream()
                        .map(stream -> Optional.ofNullable(routes.get(stream.name())))
                        .mapToInt(route -> route.map(this::earlierNode).orElse(Placement.NEW))
                        .toArray()));
    }

    private int earlierNode(Setting name) {
        return nodes.find(name).orElse(Placement.GONE);
    }

    private int[][] eachTask(Function<Problem.Task, int[]> reader) {
        return problem.tasks().stream().map(reader).toArray(int[][]::new);
    }

    private Map<String, Setting> section(String key) {
        return entries(key).stream().collect(Collectors.toMap(Named::name, Named::value));
    }

    /** A section that has these names and no others. */
    private Map<String, Setting> complete(String key, String kind, List<String> names) {
        NameRoster known = NameRoster.of(kind, names.stream());
        entries(key).forEach(entry -> known.get(entry.key()));
        Map<String, Setting> section = section(key);
        for (String name : names) {
            if (!section.containsKey(name)) {
                throw ProblemValues.get(root, "a placement", key)
                        .mistake("\"" + key + "\" lacks the " + kind + " \"" + name + "\".");
            }
        }
        return section;
    }

    private List<Named<Setting>> entries(String key) {
        return ProblemValues.entries(ProblemValues.get(root, "a placement", key), "\"" + key + "\"");
    }
}
