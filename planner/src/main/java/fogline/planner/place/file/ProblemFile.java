package fogline.planner.place.file;

import static fogline.engine.text.Wording.counted;
import static fogline.planner.place.file.ProblemValues.amount;
import static fogline.planner.place.file.ProblemValues.get;
import static fogline.planner.place.file.ProblemValues.list;

import fogline.api.option.Quantities;
import fogline.api.option.Setting;
import fogline.planner.place.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads a problem. What is wrong in the file is thrown as a {@link FlowException}. */
public final class ProblemFile {
    private static final int MOST_NODES = 1_000;
    private static final int MOST_COPIES = 10_000;
    private static final int MOST_STREAMS = 100_000;

    private final NameRoster nodeNames = new NameRoster("node");
    private final NameRoster taskNames = new NameRoster("task");
    private final NameRoster streamNames = new NameRoster("stream");
    private int copiesSoFar;

    private ProblemFile() {}

    public static Problem read(Path file) throws IOException {
        return new ProblemFile().problem(ProblemValues.read(file, "a problem"));
    }

    private Problem problem(Setting root) {
        Setting written = get(root, "a problem", "nodes");
        List<Problem.Node> nodes =
                list(written, "\"nodes\"").stream().map(this::node).toList();
        if (nodes.isEmpty()) {
            throw written.mistake("a problem needs at least one node.");
        }
        double[][] delay = delays(get(root, "a problem", "delay"), nodes);
        List<Setting> tasks = list(get(root, "a problem", "tasks"), "\"tasks\"");
        return new Problem(nodes, delay, tasks.stream().map(this::task).toList());
    }

    private Problem.Node node(Setting node) {
        String name = nodeNames.add(get(node, "a node", "name"), MOST_NODES);
        return new Problem.Node(name, amount(get(node, "node \"" + name + "\"", "bandwidth"), "a bandwidth"));
    }

    private static double[][] delays(Setting matrix, List<Problem.Node> nodes) {
        List<Setting> rows = list(matrix, "\"delay\"");
        String needed = ", and needs one for each node, " + nodes.size() + " in all.";
        if (rows.size() != nodes.size()) {
            throw matrix.mistake("\"delay\" has " + counted(rows.size(), "row") + needed);
        }
        double[][] delay = new double[nodes.size()][];
        for (int n = 0; n < delay.length; n++) {
            String row = "the row of delays from \"" + nodes.get(n).name() + "\"";
            List<Setting> cells = list(rows.get(n), row);
            if (cells.size() != nodes.size()) {
                throw rows.get(n).mistake(row + " has " + counted(cells.size(), "number") + needed);
            }
            delay[n] =
                    cells.stream().mapToDouble(cell -> amount(cell, "a delay")).toArray();
        }
        return delay;
    }

    private Problem.Task task(Setting task) {
        String name = taskNames.add(get(task, "a task", "name"), MOST_COPIES);
        String owner = "task \"" + name + "\"";
        Setting written = get(task, owner, "copies");
        long copies = Quantities.COUNT.read(written);
        if (copies > MOST_COPIES - copiesSoFar) {
            throw written.mistake("a problem may have " + MOST_COPIES + " copies in all, and these go past that.");
        }
        copiesSoFar += (int) copies;
        List<Setting> streams = list(get(task, owner, "streams"), "\"streams\"");
        return new Problem.Task(
                name, (int) copies, streams.stream().map(this::stream).toList());
    }

    private Problem.Stream stream(Setting stream) {
        String name = streamNames.add(get(stream, "a stream", "name"), MOST_STREAMS);
        String owner = "stream \"" + name + "\"";
        return new Problem.Stream(
                name, nodeNames.get(get(stream, owner, "node")), amount(get(stream, owner, "rate"), "a rate"));
    }
}
