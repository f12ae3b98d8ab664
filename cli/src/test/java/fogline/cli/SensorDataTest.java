package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The main job, on public data: {@code init}, a window added, {@code run}, and the numbers that DuckDB gives. */
class SensorDataTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nab_machine_temperature_system_failure.csv | value | SELECT timestamp AS t, value AS v FROM read_csv('%s')
            AirQualityUCI.csv | T | SELECT strptime(concat(Date, Time), '%%d/%%m/%%Y%%H.%%M.%%S') AS t, replace(T, ',', '.')::DOUBLE AS v FROM read_csv('%s', all_varchar = true) WHERE Date IS NOT NULL
            chirpstack_uplinks.jsonl | fCnt | SELECT (json->>'time')::TIMESTAMP AS t, (json->>'fCnt')::BIGINT AS v FROM read_json_objects('%s')
            """)
    void dailyFiguresAgree(String name, String field, String readings, @TempDir Path folder) throws Exception {
        Path sample =
                FoglineProcess.CHECKOUT.resolveSibling("shared/data/sensors").resolve(name);
        assumeTrue(Files.exists(sample), () -> "the data set " + sample + " is absent");
        String window =
                "  daily:\n    window: {size: 1d, compute: {day: epoch(window_start), n: count(F), mean: avg(F), peak: max(F)}}\n"
                        .replace("F", field);
        Files.writeString(
                folder.resolve("flow.yaml"),
                FoglineProcess.run(folder, "init", sample.toString())
                        .out()
                        .replace("  output:\n", window + "  output:\n"));
        FoglineProcess.Outcome run = FoglineProcess.run(folder, "run", "flow.yaml", "--set", "OUTPUT=days.csv");
        assertThat(run.status()).as(run.err()).isZero();

        Properties offline = new Properties();
        offline.put("autoinstall_known_extensions", "false");
        offline.put("autoload_known_extensions", "false");
        List<String> days = Files.readAllLines(folder.resolve("days.csv"));
        int day = 0;
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:", offline);
                Statement statement = duck.createStatement();
                ResultSet expected = statement.executeQuery("SELECT epoch(t::DATE), count(v), avg(v), max(v) FROM ("
                        + readings.formatted(sample) + ") GROUP BY 1 ORDER BY 1")) {
            while (expected.next()) {
                String[] cells = days.get(++day).split(",", -1);
                for (int column = 1; column <= 4; column++) {
                    assertThat(Double.parseDouble(cells[column + 1]))
                            .as(days.get(day))
                            .isCloseTo(expected.getDouble(column), within(1e-9));
                }
            }
        }
        assertThat(days).hasSize(day + 1).hasSizeGreaterThan(10);
    }
}
