package fogline.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.bench.data.Dataset;
import fogline.bench.data.Format;
import fogline.bench.data.Workload;
import fogline.bench.engine.Engine;
import fogline.bench.engine.Fogline;
import fogline.bench.engine.Peer;
import fogline.bench.measure.Results;
import fogline.bench.measure.Sample;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final Dataset STANDARD = new Dataset(5_000_000, 10_000, 42, Format.JSONL);
    private static final Engine FOGLINE = new Fogline(Path.of("."));

    private final Results results = new Results();

    @Test
    void setsFoglinesMedianAgainstTheFasterStreamingPeer() {
        ran(FOGLINE, STANDARD, 1.5, 0.9, 1.0);
        ran(Peer.JET, STANDARD, 4.0, 4.0, 4.0);
        ran(Peer.FLINK, STANDARD, 3.0, 2.9, 3.1);
        ran(Peer.DUCKDB, STANDARD, 0.8, 0.8, 0.8);

        assertThat(new Comparison(results, STANDARD).wholeProcess()).isEqualTo("""
                | Workload | Fogline |    Jet |  Flink | DuckDB | vs faster of Jet, Flink | vs DuckDB | Spread |
                | -------- | ------: | -----: | -----: | -----: | ----------------------: | --------: | -----: |
                | tumble   |  1.00 s | 4.00 s | 3.00 s | 0.80 s |                   3.00x |     0.80x |    60% |""");
    }

    @Test
    void subtractsEachSidesOwnStartUpBeforeChoosingTheFasterPeer() {
        ran(FOGLINE, STANDARD, 1.2, 1.4);
        ran(FOGLINE, STANDARD.startUp(), 0.3, 0.3);
        ran(Peer.JET, STANDARD, 4.0);
        ran(Peer.JET, STANDARD.startUp(), 1.0);
        ran(Peer.FLINK, STANDARD, 4.5);
        ran(Peer.FLINK, STANDARD.startUp(), 2.5);

        assertThat(new Comparison(results, STANDARD).afterStartUp())
                .endsWith("| tumble   |  1.00 s | 3.00 s | 2.00 s |                   2.00x |");
    }

    @Test
    void aTimeLostInTheNoiseOfStartUpGivesNoRatio() {
        ran(FOGLINE, STANDARD, 0.29);
        ran(FOGLINE, STANDARD.startUp(), 0.3);
        ran(Peer.JET, STANDARD, 1.5);
        ran(Peer.JET, STANDARD.startUp(), 1.0);

        assertThat(new Comparison(results, STANDARD).afterStartUp()).endsWith("|     n/a | 0.50 s |    n/a |");
    }

    @Test
    void hasNoRatioWithoutFogline() {
        ran(Peer.JET, STANDARD, 4.0);

        assertThat(new Comparison(results, STANDARD).wholeProcess()).startsWith("| Workload |    Jet | Spread |");
    }

    @Test
    void showsTheHighestPeakOnEachNamedInput() {
        Dataset crowded = STANDARD.withDevices(1_000_000);
        results.add(FOGLINE, Workload.TUMBLE, STANDARD, new Sample(1, 99.6));
        results.add(FOGLINE, Workload.TUMBLE, STANDARD, new Sample(1, 90));
        results.add(FOGLINE, Workload.TUMBLE, crowded, new Sample(1, 1_200));

        assertThat(new Comparison(results, new TreeMap<>(Map.of("few", STANDARD, "many", crowded))).peakMemory())
                .isEqualTo("""
                        | Input | Workload |   Fogline |
                        | ----- | -------- | --------: |
                        | few   | tumble   |   100 MiB |
                        | many  | tumble   | 1,200 MiB |""");
    }

    private void ran(Engine engine, Dataset dataset, double... rounds) {
        for (double seconds : rounds) {
            results.add(engine, Workload.TUMBLE, dataset, new Sample(seconds, 100));
        }
    }
}
