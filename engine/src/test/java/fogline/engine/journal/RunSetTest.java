package fogline.engine.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class RunSetTest {
    @Test
    void differsFromAnotherAsASortedSetDoes() {
        Random random = new Random(1);
        RunSet one = new RunSet();
        RunSet other = new RunSet();
        SortedSet<Long> expected = new TreeSet<>();
        long from = (1L << 40) - 500;
        random.longs(800, from, from + 1000).forEach(run -> {
            one.add(run);
            expected.add(run);
        });
        random.longs(400, from + 300, from + 1300).forEach(run -> {
            other.add(run);
            expected.remove(run);
        });

        RunSet rest = one.without(other);
        assertThat(rest.all()).isNotEmpty().containsExactlyElementsOf(expected);
        assertThat(rest.size()).isEqualTo(expected.size());
        assertThat(rest.between(from + 70, from + 333))
                .containsExactlyElementsOf(expected.subSet(from + 70, from + 333));
    }
}
