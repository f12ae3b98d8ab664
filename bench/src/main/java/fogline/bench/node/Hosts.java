package fogline.bench.node;

import fogline.bench.engine.Fogline;
import fogline.bench.engine.WrittenFlow;
import fogline.bench.measure.Processes;
import fogline.bench.measure.TimedProcess;
import fogline.sandbox.KafkaBroker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The ways to run a flow other than in one process: as two micro-flows, and on a site of two nodes. */
public final class Hosts implements AutoCloseable {
    private static final List<String> PARTS = List.of("edge", "cloud");

    private final Fogline fogline;
    private final KafkaBroker broker;
    private final FoglineSite site;
    private int flows;

    private Hosts(Fogline fogline, KafkaBroker broker, FoglineSite site) {
        this.fogline = fogline;
        this.broker = broker;
        this.site = site;
    }

    public static Hosts start(Fogline fogline, Path folder) throws IOException {
        FoglineSite site = new FoglineSite(fogline, new Nodes(Shape.TWO_NODES, folder.resolve("site")));
        try {
            site.addNode();
            site.addNode();
            return new Hosts(fogline, KafkaBroker.start(folder.resolve("broker"), 0), site);
        } catch (IOException | RuntimeException e) {
            site.close();
            throw e;
        }
    }

    /** The seconds from deploying it to its end. */
    public double onSite(WrittenFlow flow, long events, Path scratch) throws IOException, InterruptedException {
        String name = newName();
        return site.run(name, flow.write(name, scratch), new FoglineSite.Goal("read", events), Map.of())
                .seconds();
    }

    /** The seconds from starting both parts until both have ended. The cut is after the source. */
    public double inMicroFlows(WrittenFlow flow, Path scratch) throws IOException, InterruptedException {
        Path file = flow.cutAfterSource(PARTS.get(0), PARTS.get(1)).write(newName(), scratch);
        String via = "kafka://" + broker.address();
        TimedProcess.run(fogline.command("split", file.toString(), "--out", "parts", "--via", via), scratch);
        try (Processes processes = new Processes(scratch)) {
            long start = System.nanoTime();
            List<Process> parts = new ArrayList<>();
            for (String part : PARTS) {
                parts.add(processes.start(processes.prepare(fogline.command("run", "parts/" + part + ".yaml"))));
            }
            while (parts.stream().anyMatch(part -> part.isAlive() || part.exitValue() != 0)) {
                processes.pause(start);
            }
            return (System.nanoTime() - start) / 1e9;
        }
    }

    @Override
    public void close() throws IOException {
        try (broker) {
            site.close();
        }
    }

    /** Topics and a site's state go by the flow's name. */
    private String newName() {
        return "flow-" + flows++;
    }
}
