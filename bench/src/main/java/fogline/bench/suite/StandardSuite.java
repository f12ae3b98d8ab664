package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.measure.Results;
import fogline.bench.report.Comparison;
import fogline.bench.report.Figures;
import java.io.IOException;
import java.util.List;

/** Speed, start-up and memory on the standard dataset. */
final class StandardSuite implements Suite {
    @Override
    public String name() {
        return "standard";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Dataset dataset = setup.standard();
        Results results = setup.compare(List.of(dataset));
        Comparison comparison = new Comparison(results, dataset);
        return List.of(
                "## Speed",
                dataset.description() + ". The whole process:",
                comparison.wholeProcess(),
                "With each side's start-up subtracted:",
                comparison.afterStartUp(),
                "Start-up, which is the whole process on "
                        + Figures.count(dataset.startUp().events()) + " events:",
                new Comparison(results, dataset.startUp()).wholeProcess(),
                "Peak resident memory on " + Figures.count(dataset.events()) + " events:",
                comparison.peakMemory());
    }
}
