package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.data.Generator;
import fogline.bench.data.Twist;
import fogline.bench.engine.Fogline;
import fogline.bench.engine.WrittenFlow;
import fogline.bench.measure.BenchFailure;
import fogline.bench.measure.Digest;
import fogline.bench.measure.Runner;
import fogline.bench.node.Hosts;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Each flow of {@code flows/growth.txt} in one process, as two micro-flows and on a site. All must write the same lines. */
final class HostsSuite implements Suite.WithoutRounds {
    private record Line(String name, double alone, double microFlows, double site) {}

    @Override
    public String name() {
        return "hosts";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Fogline fogline = (Fogline) setup.fogline();
        Path work = setup.runner().work();
        Dataset dataset = setup.standard().withTwist(Twist.DISORDER);
        Path events = work.resolve(dataset.fileName());
        Path scratch = work.resolve("run");
        Runner.empty(work);
        Generator.write(dataset, events);
        List<Line> lines = new ArrayList<>();
        try (Hosts hosts = Hosts.start(fogline, work)) {
            // Not timed: it warms the broker and the nodes up.
            time("a copy", WrittenFlow.of(events, List.of()), dataset, fogline, hosts, scratch);
            for (Map.Entry<String, List<String>> flow :
                    WrittenFlow.further(fogline).entrySet()) {
                if (setup.wants(flow.getKey())) {
                    lines.add(time(
                            flow.getKey(), WrittenFlow.of(events, flow.getValue()), dataset, fogline, hosts, scratch));
                    setup.runner().progress().println(lines.get(lines.size() - 1));
                }
            }
        }
        Runner.empty(work);
        Table<Line> table = new Table<>(lines)
                .text("Flow", Line::name)
                .figures("One process", line -> Figures.seconds(line.alone()))
                .figures("Two micro-flows", line -> Figures.seconds(line.microFlows()))
                .figures("Two nodes", line -> Figures.seconds(line.site()));
        return List.of("## On each host", dataset.description() + ":", table.markdown());
    }

    private static Line time(String name, WrittenFlow flow, Dataset dataset, Fogline fogline, Hosts hosts, Path scratch)
            throws IOException, InterruptedException {
        double alone = flow.time(fogline, scratch).seconds();
        Digest expected = Digest.of(scratch);
        double microFlows = hosts.inMicroFlows(flow, scratch);
        check(name + " as micro-flows", expected, scratch);
        double site = hosts.onSite(flow, dataset.events(), scratch);
        check(name + " on a site", expected, scratch);
        return new Line(name, alone, microFlows, site);
    }

    private static void check(String what, Digest expected, Path scratch) throws IOException {
        Digest found = Digest.of(scratch);
        if (!found.equals(expected)) {
            throw new BenchFailure(what + " gives " + found + ", and in one process " + expected + ". See " + scratch);
        }
    }
}
