package fogline.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.bench.data.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerTest {
    private static final String FIRST = "{'ts':1700000000000,'device':'a','temp_f':150.0}";
    private static final String SECOND = "{'ts':1700000000001,'device':'a','temp_f':151.5}";
    private static final String OTHER_DEVICE = "{'ts':1700000000000,'device':'b','temp_f':152.5}";

    @TempDir
    private Path folder;

    @Test
    void rowsMayComeInAnyOrderAndAnyNumberOfFiles() throws IOException {
        assertThat(filter(SECOND, FIRST).differenceFrom(filter(FIRST + "\n" + SECOND)))
                .isEmpty();
    }

    @Test
    void rowsThatDifferOnlyInADecimalArePairedByIt() throws IOException {
        String twin = FIRST.replace("150.0", "149.0");
        assertThat(filter(FIRST, twin).differenceFrom(filter(twin, FIRST))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"150", "1.5E2", "150.00000000000003"})
    void aDecimalMayBeSpeltOrRoundedDifferently(String decimal) throws IOException {
        assertThat(filter(FIRST.replace("150.0", decimal)).differenceFrom(filter(FIRST)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'ts':1700000000001,'device':'a','temp_f':150.0}",
                "{'ts':'1700000000000','device':'a','temp_f':150.0}",
                "{'ts':1700000000000,'device':'b','temp_f':150.0}",
                "{'ts':1700000000000,'device':'a','temp_f':150.00001}",
                "{'ts':1700000000000,'device':'a','temp_f':1e999}",
                "{'ts':1700000000000,'device':'a','temp_f':null}",
                "{'ts':1700000000000,'device':'a','avg_temp':150.0}",
                "{'ts':1700000000000,'device':'a'}",
                "{'ts':1700000000000,'device':'a','temp_f':150.0,'n':1}",
                FIRST + "\n" + FIRST,
                ""
            })
    void anythingElseIsADifference(String rows) throws IOException {
        assertThat(filter(rows).differenceFrom(filter(FIRST))).isPresent();
    }

    @Test
    void aDifferenceShowsBothRows() throws IOException {
        assertThat(filter(FIRST).differenceFrom(filter(FIRST, SECOND))).contains("""
                it has 1 rows and should have 2. In sorted order, the first to differ is
                  found:    no more rows
                  expected: ts=1700000000001 device="a" temp_f=151.5""");
    }

    @Test
    void changesMustKeepTheirOrderForEachDeviceOnly() throws IOException {
        Answer expected = answer(Workload.CHANGE, FIRST, SECOND, OTHER_DEVICE);

        assertThat(answer(Workload.CHANGE, OTHER_DEVICE, FIRST, SECOND).differenceFrom(expected))
                .isEmpty();
        assertThat(answer(Workload.CHANGE, SECOND, FIRST, OTHER_DEVICE).differenceFrom(expected))
                .isPresent();
    }

    @Test
    void aFileThatWasCutShortIsNamed() {
        assertThatThrownBy(() -> filter("{'ts':17"))
                .isInstanceOf(BenchFailure.class)
                .hasMessageContaining("part-0 is not JSON Lines");
    }

    private Answer filter(String... files) throws IOException {
        return answer(Workload.FILTER, files);
    }

    private Answer answer(Workload workload, String... files) throws IOException {
        Path output = Files.createTempDirectory(folder, "output");
        for (int index = 0; index < files.length; index++) {
            Files.writeString(output.resolve("part-" + index), files[index].replace('\'', '"'));
        }
        return Answer.read(workload, output);
    }
}
