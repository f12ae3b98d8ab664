package fogline.cluster.draft;

import fogline.api.option.Mistakes;
import fogline.cluster.message.Records;
import fogline.cluster.message.Refused;
import fogline.engine.endpoint.Masker;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.flow.StateFolder;
import fogline.engine.runtime.Run;
import fogline.engine.testing.FlowTester;
import fogline.engine.testing.MemorySink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** What left each step when a flow ran on pasted records. They are decoded as its sources' own would be, and no sink is opened. */
public record Trial(List<Output> outputs, List<Reject> rejects, long rejected) {
    private static final int MOST_ROWS = 100;
    private static final int MOST_RECORDS = 1_000_000;
    private static final int LONGEST_SECONDS = 20;

    /** The records of a step, or of one of its branches. */
    public record Output(String step, Records records) {}

    /** As in the file of rejects. */
    public record Reject(String step, String reason, Optional<String> where, String record) {}

    static Trial of(Flow checked, Map<String, String> pasted, Catalog catalog, Path scratch, Masker masker)
            throws IOException {
        Flow flow = new PastedSources(pasted, catalog, scratch).in(checked);
        List<Node> nodes = new ArrayList<>(flow.nodes().stream()
                .filter(node -> !(node instanceof Node.Write))
                .toList());
        Map<String, MemorySink> taps = new LinkedHashMap<>();
        FlowTester.streams(flow, new Mistakes()).forEach((name, link) -> {
            MemorySink tap = new MemorySink();
            taps.put(name, tap);
            nodes.add(new Node.Write(name + " (tried)", link, tap));
        });
        MemorySink rejects = new MemorySink();
        try (Run run =
                Run.start(flow.withNodes(nodes).with(new StateFolder(scratch.resolve("state")), false), 1, rejects)) {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(LONGEST_SECONDS);
            while (run.await(TimeUnit.MILLISECONDS.toNanos(100)) != Run.Need.FINISH) {
                if (System.nanoTime() > deadline || run.counts().written() > MOST_RECORDS) {
                    throw Refused.conflict(
                            "the trial was stopped: it may take " + LONGEST_SECONDS + " s, and give a million records");
                }
            }
            run.finish();
        }
        Records setAside = Records.of(rejects.batches(), MOST_ROWS, masker::record);
        return new Trial(
                taps.entrySet().stream()
                        .map(tap -> new Output(
                                tap.getKey(), Records.of(tap.getValue().batches(), MOST_ROWS, masker::record)))
                        .toList(),
                setAside.rows().stream()
                        .map(row -> new Reject(
                                row.get(0).orElse(""),
                                masker.message(row.get(1).orElse("")),
                                row.get(2).map(where -> where.replaceFirst(".*:", "line ")),
                                row.get(3).orElse("")))
                        .toList(),
                setAside.total());
    }
}
