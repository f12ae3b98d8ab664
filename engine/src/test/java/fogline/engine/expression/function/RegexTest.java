package fogline.engine.expression.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.engine.value.BadValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegexTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "((a{1000}){1000}){1000}",
                "(?:([)]{2,999}\\)){999,}b){1,999}",
                "(((){999}){999}){999}",
                "a{999}?(?i){999}\\Q\\E{999}"
            })
    void repeatsThatWouldFillTheMemoryAreRefused(String regex) {
        assertThatThrownBy(() -> new Regex(regex, ""))
                .isInstanceOf(BadValue.class)
                .hasMessageContaining("counted repeats");
        assertThat(new Regex(regex, "l").matches(regex)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a{1,999}b{0,999}c{0,999}",
                "(a{1,50},?){1,100}",
                "[]a{999}{999}{999}]",
                "a|\\Q{999}{999}{999}\\E",
                "a|(\\x{1000}{99}){99}"
            })
    void onlyNestedCountsMultiply(String regex) {
        assertThat(new Regex(regex, "").matches("a")).isTrue();
    }

    @Test
    void aPatternTooDeepForTheStackIsABadValue() {
        assertThatThrownBy(() -> new Regex("((a?){300}){300}", "").occursIn("a"))
                .isInstanceOf(BadValue.class)
                .hasMessageContaining("too many optional or nested parts");
    }
}
