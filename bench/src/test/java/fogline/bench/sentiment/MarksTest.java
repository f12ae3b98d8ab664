package fogline.bench.sentiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class MarksTest {
    @Test
    void eachLabelCountsAlikeInMacroF1() {
        // a: precision 3/4 and recall 1. b: precision 1 and recall 1/2. c is never answered.
        Marks marks = Marks.of(List.of("a", "a", "a", "b", "b", "c"), List.of("a", "a", "a", "b", "a", "d"));

        assertThat(marks.accuracy()).isEqualTo(4.0 / 6);
        assertThat(marks.macroF1()).isCloseTo((6.0 / 7 + 2.0 / 3 + 0) / 3, within(1e-12));
    }
}
