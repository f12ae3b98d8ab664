package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.report.Comparison;
import fogline.bench.report.Figures;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Whether the lead holds on other seeds, and with few or very many keys. */
final class VariantsSuite implements Suite {
    @Override
    public String name() {
        return "variants";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Dataset standard = setup.standard();
        Map<String, Dataset> inputs = new LinkedHashMap<>();
        for (long seed : List.of(standard.seed() + 1, standard.seed() + 2)) {
            inputs.put("seed " + seed, standard.withSeed(seed));
        }
        for (int devices : List.of(100, 1_000_000)) {
            inputs.put(Figures.count(devices) + " devices", standard.withDevices(devices));
        }
        Comparison comparison = new Comparison(setup.compare(inputs.values()), inputs);
        return List.of(
                "## Other seeds and numbers of devices",
                standard.description() + ", with one thing changed. The whole process:",
                comparison.wholeProcess(),
                "With each side's start-up subtracted:",
                comparison.afterStartUp(),
                "Peak resident memory:",
                comparison.peakMemory());
    }
}
