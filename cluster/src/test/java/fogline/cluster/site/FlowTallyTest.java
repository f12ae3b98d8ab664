package fogline.cluster.site;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.StepStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FlowTallyTest {
    @Test
    void oneThatWasStoredBeforeStepsHadBranchesStateAndTroubleStillReads() {
        FlowTally tally = JsonRecords.read("""
                {"counts":{"read":3,"written":2,"rejected":1},"notices":[],"steps":[{"name":"in","records_in":3,
                "records_out":2,"rejects":1,"batches":1,"seconds":0.5,"watermark":null,"gauges":{}}]}
                """, FlowTally.class);
        assertThat(tally.steps())
                .containsExactly(new StepStatus(
                        "in", 3, 2, List.of(), 1, 1, 0.5, Optional.empty(), 0, Optional.empty(), Map.of()));
    }
}
