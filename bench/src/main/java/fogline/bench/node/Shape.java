package fogline.bench.node;

import fogline.bench.measure.BenchFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** So many nodes, which share out so many cores. With more nodes than cores, all may use each. */
public record Shape(int nodes, int cores) {
    public static final Shape ONE_CORE = new Shape(1, 1);
    public static final Shape ONE_NODE = new Shape(1, 2);
    public static final Shape TWO_NODES = new Shape(2, 2);

    private static final String ALLOWED = "Cpus_allowed_list:";

    /** The start of a command that holds a node to its cores. */
    List<String> pinning(int node) throws IOException {
        List<String> allowed = allowedCores();
        if (allowed.size() < cores) {
            throw new BenchFailure("this needs " + cores + " cores, and may use only " + allowed.size());
        }
        int each = cores / nodes;
        List<String> own = each == 0 ? allowed.subList(0, cores) : allowed.subList(node * each, (node + 1) * each);
        return List.of("taskset", "-c", String.join(",", own));
    }

    /** How many of the cores its first few nodes have between them. */
    int coresOf(int someNodes) {
        return cores < nodes ? cores : cores / nodes * someNodes;
    }

    String description() {
        return nodes + (nodes == 1 ? " node on " : " nodes on ") + cores + (cores == 1 ? " core" : " cores");
    }

    private static List<String> allowedCores() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith(ALLOWED))
                .flatMap(line ->
                        Stream.of(line.substring(ALLOWED.length()).strip().split(",", -1)))
                .map(range -> range.split("-", -1))
                .flatMap(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .mapToObj(String::valueOf))
                .toList();
    }
}
