package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.data.Workload;
import fogline.bench.measure.Results;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;

/** Whether Fogline's memory stays level on ten times the events. */
final class MemorySuite implements Suite {
    @Override
    public String name() {
        return "memory";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Dataset small = setup.standard();
        Dataset large = small.withEvents(small.events() * 10);
        Results results = setup.runner().measure(List.of(setup.fogline()), List.of(small, large));
        BiFunction<Workload, Dataset, Double> peak =
                (workload, input) -> results.peakMebibytes(setup.fogline(), workload, input);

        Table<Workload> table = new Table<>(results.workloads()).text("Workload", Workload::label);
        for (Dataset input : List.of(small, large)) {
            table.figures(
                    Figures.count(input.events()) + " events",
                    workload -> Figures.mebibytes(peak.apply(workload, input)));
        }
        table.figures("Growth", workload -> Figures.ratio(peak.apply(workload, large), peak.apply(workload, small)));
        return List.of(
                "## Memory on a longer run",
                "Fogline's peak resident memory with " + Figures.count(small.devices()) + " devices:",
                table.markdown());
    }
}
