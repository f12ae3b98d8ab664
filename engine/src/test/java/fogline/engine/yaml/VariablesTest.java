package fogline.engine.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.option.Mistakes;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariablesTest {
    private static final Variables VARIABLES = new Variables(
            Map.of("A", "set", "TRICKY", "${A}: [x, y]", "EMPTY", ""), Map.of("A", "environment", "B", "b"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ${A}                 | set
            x-${B}-${A}          | x-b-set
            ${C:-other}          | other
            ${C:--}              | -
            ${EMPTY:-other}      | other
            ${C:-out/{site}.csv} | out/{site}.csv
            ${TRICKY}            | ${A}: [x, y]
            $${A} costs $5       | ${A} costs $5
            """)
    void fillsOneValue(String written, String filled) {
        assertThat(read(written).text()).isEqualTo(filled);
        assertThat(read(written).written()).isEqualTo(written);
    }

    @Test
    void aPathStartsWhereItsAuthorStands() {
        assertThat(read("${A}/x.csv").folder()).isEqualTo(Path.of(""));
        assertThat(read("data/${A}.csv").folder()).isEqualTo(Path.of("flows"));
        assertThat(read("${C:-x.csv}").folder()).isEqualTo(Path.of("flows"));
    }

    private static Scalar read(String value) {
        Mistakes mistakes = new Mistakes();
        Setting root = YamlDocument.read(Path.of("flows/flow.yaml"), value, VARIABLES, mistakes)
                .root();
        mistakes.throwIfAny();
        return (Scalar) root;
    }
}
