package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.data.Generator;
import fogline.bench.data.Twist;
import fogline.bench.engine.Fogline;
import fogline.bench.engine.WrittenFlow;
import fogline.bench.measure.Runner;
import fogline.bench.measure.Sample;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Each step of {@code flows/growth.txt} on a tenth of the events and on all of them. Most have no peer. */
final class GrowthSuite implements Suite.WithoutRounds {
    private record Line(String name, Sample small, Sample large) {}

    @Override
    public String name() {
        return "growth";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Fogline fogline = (Fogline) setup.fogline();
        Path work = setup.runner().work();
        Dataset large = setup.standard().withTwist(Twist.DISORDER);
        Dataset small = large.withEvents(large.events() / 10);
        Runner.empty(work);
        for (Dataset input : List.of(small, large)) {
            Generator.write(input, work.resolve(input.fileName()));
        }
        Path scratch = work.resolve("run");
        Path few = work.resolve(small.fileName());
        Path many = work.resolve(large.fileName());
        // Not timed: the launcher may have to build.
        WrittenFlow.of(few, List.of()).time(fogline, scratch);
        List<Line> lines = new ArrayList<>();
        for (Map.Entry<String, List<String>> flow : WrittenFlow.further(fogline).entrySet()) {
            if (setup.wants(flow.getKey())) {
                lines.add(new Line(
                        flow.getKey(),
                        WrittenFlow.of(few, flow.getValue()).time(fogline, scratch),
                        WrittenFlow.of(many, flow.getValue()).time(fogline, scratch)));
                setup.runner().progress().println(lines.get(lines.size() - 1));
            }
        }
        Runner.empty(work);
        Table<Line> table = new Table<>(lines)
                .text("Flow", Line::name)
                .figures(
                        Figures.count(small.events()),
                        line -> Figures.seconds(line.small().seconds()))
                .figures(
                        Figures.count(large.events()),
                        line -> Figures.seconds(line.large().seconds()))
                .figures(
                        "Growth",
                        line -> Figures.ratio(
                                line.large().seconds(), line.small().seconds()))
                .figures("Memory", line -> Figures.mebibytes(line.large().peakMebibytes()))
                .figures(
                        "Growth",
                        line -> Figures.ratio(
                                line.large().peakMebibytes(), line.small().peakMebibytes()));
        return List.of("## At ten times the size", large.description() + ". The whole process:", table.markdown());
    }
}
