package fogline.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class FirstAttemptLimitTest {
    private static final double PLENTY = Double.POSITIVE_INFINITY;

    private final FirstAttemptLimit debuts = new FirstAttemptLimit(2);
    private final List<String> started = new ArrayList<>();
    private long now = System.nanoTime();

    @Test
    void theHigherPriorityIsNextAndAFixedPoolNeverWaits() {
        FirstAttemptLimit.Debut first = ask("first", Staffing.AUTO);
        ask("second", Staffing.AUTO);
        ask("plain", Staffing.AUTO);
        ask("urgent", new Staffing(OptionalInt.empty(), 1));
        ask("fixed", new Staffing(OptionalInt.of(3), 0));

        first.end();
        first.end();

        assertThat(started).containsExactly("first", "second", "fixed", "urgent");
    }

    @Test
    void moreStartOnlyWhileCoresAndMemoryAreToSpare() {
        for (int i = 0; i < 50; i++) {
            ask("step " + i, Staffing.AUTO);
        }

        assertThat(List.of(
                        review(1.5, PLENTY),
                        review(0, PLENTY),
                        review(0.1, PLENTY),
                        review(0.8, PLENTY),
                        review(0, 11)))
                .containsExactly(2, 4, 8, 10, 11);
    }

    private int review(double load, double fitInMemory) {
        now += 1_000_000_000;
        debuts.review(now, load, fitInMemory);
        return started.size();
    }

    private FirstAttemptLimit.Debut ask(String name, Staffing staffing) {
        FirstAttemptLimit.Debut debut = debuts.of(staffing);
        debut.ask(() -> started.add(name));
        return debut;
    }
}
