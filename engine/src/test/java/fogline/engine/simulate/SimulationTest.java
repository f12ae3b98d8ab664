package fogline.engine.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.flow.Flow;
import fogline.engine.harness.Flows;
import fogline.engine.runtime.Run;
import fogline.engine.testing.MemorySink;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class SimulationTest {
    @Test
    void aSeedGivesTheSameReadingsAtTheSetRate() {
        List<List<Object>> readings = simulate(1);
        assertThat(readings).hasSize(5_000).isEqualTo(simulate(1)).isNotEqualTo(simulate(2));
        assertThat(readings.get(8).subList(0, 2)).containsExactly(Instant.parse("2025-01-01T00:00:02Z"), "device-3");
    }

    private static List<List<Object>> simulate(int seed) {
        MemorySink output = new MemorySink();
        Flow flow = Flows.check(Path.of(""), """
                steps:
                  in: {read: {uri: "simulate:", seed: %d, rate: 4, devices: 3, count: 5000, start: 2025-01-01T00:00:00Z}}
                  out: {write: "-"}
                """.formatted(seed));
        try (Run run = Run.start(Flows.writingTo(flow, output), 2, new MemorySink())) {
            run.awaitEnd();
        }
        return output.rows();
    }
}
