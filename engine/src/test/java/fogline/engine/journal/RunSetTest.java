package fogline.engine.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class RunSetTest {
    @Test
    void differsFromAnotherAsASortedSetDoes() {
        Random random = new Random(1);
        RunSet one = new RunSet();
        RunSet other = new RunSet();
        Set<Long> expected = new TreeSet<>();
        long from = (1L << 40) - 500;
        random.longs(800, from, from + 1000).forEach(run -> {
            one.add(run);
            expected.add(run);
        });
        random.longs(400, from + 300, from + 1300).forEach(run -> {
            other.add(run);
            expected.remove(run);
        });

        assertThat(one.without(other))
                .isNotEmpty()
                .containsExactly(expected.stream().mapToLong(run -> run).toArray());
    }
}
