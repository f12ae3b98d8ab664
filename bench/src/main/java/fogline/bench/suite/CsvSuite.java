package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.data.Format;
import fogline.bench.data.Workload;
import fogline.bench.measure.Results;
import fogline.bench.report.Comparison;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;

/** Whether the same events are read as quickly from CSV. */
final class CsvSuite implements Suite {
    @Override
    public String name() {
        return "csv";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Dataset json = setup.standard();
        Dataset csv = json.withFormat(Format.CSV);
        Comparison peers = new Comparison(setup.compare(List.of(csv)), csv);

        Results both = setup.runner().measure(List.of(setup.fogline()), List.of(json, csv));
        BiFunction<Workload, Dataset, Double> time =
                (workload, input) -> both.seconds(setup.fogline(), workload, input);
        Table<Workload> formats = new Table<>(both.workloads())
                .text("Workload", Workload::label)
                .figures("JSON Lines", workload -> Figures.seconds(time.apply(workload, json)))
                .figures("CSV", workload -> Figures.seconds(time.apply(workload, csv)))
                .figures(
                        "Speed on CSV",
                        workload -> Figures.ratio(time.apply(workload, json), time.apply(workload, csv)));
        return List.of(
                "## CSV",
                csv.description() + ". The whole process:",
                peers.wholeProcess(),
                "With each side's start-up subtracted:",
                peers.afterStartUp(),
                "Fogline on the same events in both formats, taking turns:",
                formats.markdown());
    }
}
