package fogline.engine.format.csv;

import static fogline.engine.format.Declared.field;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import fogline.api.data.Type;
import fogline.api.io.Format;
import fogline.engine.format.Declared;
import fogline.engine.format.Reading;
import fogline.engine.format.Writing;
import fogline.engine.harness.SharedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Holds the reader and the writer to the answers of others. */
class CsvAgreementTest {
    private static final Format CSV = new CsvFormat();
    private static final List<String> PARTS =
            List.of("a", "bcdefghij", "é", "😀", "\"", ",", ";", "|", "\t", " ", "\n", "\r", "\r\n", "\u0001", "=");
    private static final List<String> BREAKS = List.of("\n", "\r\n", "\r");
    private static final Declared[] FIELDS = {field("a", Type.STRING), field("b", Type.STRING), field("c", Type.STRING)
    };

    private final SplittableRandom random = new SplittableRandom(13);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "comma_in_quotes",
                "empty",
                "empty_crlf",
                "escaped_quotes",
                "json",
                "newlines",
                "newlines_crlf",
                "quotes_and_newlines",
                "simple",
                "simple_crlf",
                "utf8"
            })
    void csvSpectrumIsReadAsPublished(String name) throws IOException {
        Path spectrum = SharedFiles.path("data/formats/csv-spectrum");
        List<Map<String, Object>> expected =
                JsonMapper.shared().readValue(spectrum.resolve("json/" + name + ".json"), new TypeReference<>() {});
        Declared[] fields = expected.get(0).keySet().stream()
                .map(key -> field(key, Type.STRING))
                .toArray(Declared[]::new);
        assertThat(Reading.of(CSV, Files.readString(spectrum.resolve("csvs/" + name + ".csv")), fields)
                        .rows())
                .isEqualTo(
                        expected.stream().map(row -> List.copyOf(row.values())).toList());
    }

    @ParameterizedTest
    @ValueSource(chars = {',', ';', '\t', '|'})
    void cellsAndLineNumbersAreThoseOfFastCsv(char separator) {
        StringBuilder text = new StringBuilder("a,b,c\n".replace(',', separator));
        for (int cell = 1; cell <= 3 * 12_000; cell++) {
            text.append(cell(separator)).append(cell % 3 == 0 ? pick(BREAKS) : separator);
        }
        List<CsvRecord> expected = fastCsv(text.toString(), separator);
        for (int readSize : new int[] {7, Integer.MAX_VALUE}) {
            Reading reading = Reading.of(CSV, Map.of(), text.toString().getBytes(UTF_8), readSize, FIELDS);
            assertThat(reading.rows())
                    .isEqualTo(expected.stream().map(CsvRecord::getFields).toList());
            assertThat(reading.origins().stream()
                            .map(origin -> origin.substring(0, origin.indexOf(' ')))
                            .toList())
                    .isEqualTo(expected.stream()
                            .map(record -> "in:" + record.getStartingLineNumber())
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {",", "tab", "whitespace"})
    void brokenTextGivesTheSameRecordsAndRejectsHoweverItArrives(String separator) {
        for (int file = 0; file < 300; file++) {
            String text = "a\n"
                    + IntStream.range(0, 20)
                            .mapToObj(part -> pick(List.of("\n", "\"", "")) + anyText())
                            .collect(Collectors.joining());
            for (String limit : List.of("1MiB", "48B")) {
                Map<String, String> options = Map.of("separator", separator, "max_record", limit);
                assertThat(Reading.of(CSV, options, text.getBytes(UTF_8), 1, FIELDS[0]))
                        .as(text)
                        .isEqualTo(Reading.of(CSV, options, text.getBytes(UTF_8), Integer.MAX_VALUE, FIELDS[0]));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(chars = {',', ';', '\t', ' '})
    void whatIsWrittenReadsBackHereAndInFastCsv(char separator) {
        List<List<Object>> rows = Stream.generate(() -> Reading.row(anyText(), anyText(), anyText()))
                .limit(1000)
                .toList();
        Map<String, String> options = Map.of("separator", String.valueOf(separator), "verbatim", "true");
        String text = Writing.text(CSV, options, rows, FIELDS);
        assertThat(fastCsv(text, separator).stream().map(CsvRecord::getFields).toList())
                .isEqualTo(rows);
        assertThat(Reading.of(CSV, Map.of("separator", String.valueOf(separator)), text, FIELDS)
                        .rows())
                .isEqualTo(rows);
    }

    /** Bare cells are neither padded nor empty, since there FastCSV keeps what this reader drops. */
    private String cell(char separator) {
        String text = anyText();
        boolean bare = random.nextBoolean()
                && text.chars().noneMatch(unit -> unit == separator || unit == '\n' || unit == '\r');
        return bare ? "<" + text + ">" : "\"" + text.replace("\"", "\"\"") + "\"";
    }

    private String anyText() {
        return Stream.generate(() -> pick(PARTS)).limit(random.nextInt(5)).collect(Collectors.joining());
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<CsvRecord> fastCsv(String text, char separator) {
        return CsvReader.builder().fieldSeparator(separator).ofCsvRecord(text).stream()
                .skip(1)
                .toList();
    }
}
