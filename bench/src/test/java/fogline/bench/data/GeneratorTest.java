package fogline.bench.data;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GeneratorTest {
    private static final Dataset SMALL = new Dataset(2_000, 30, 7, Format.JSONL);

    @TempDir
    private Path folder;

    @Test
    void theStandardEventsStayAsPublishedFiguresKnowThem() throws IOException {
        assertThat(Files.readString(generate(new Dataset(2, 10_000, 42, Format.JSONL))))
                .isEqualTo("""
                {"ts":1700000000000,"device":"dev-03328","site":"site-24","temp":49.01,"humidity":57.0,\
                "pressure":1031,"valve":false,"status":"ok","firmware":"v1.4.2"}
                {"ts":1700000000000,"device":"dev-04585","site":"site-38","temp":69.75,"humidity":72.8,\
                "pressure":954,"valve":false,"status":"ok","firmware":"v2.0.1"}
                """);
    }

    @Test
    void anotherSeedGivesOtherEvents() throws IOException {
        assertThat(events(SMALL.withSeed(8))).isNotEqualTo(events(SMALL));
    }

    @Test
    void writesAsManyEventsAndDevicesAsAskedForInTimeOrder() throws IOException {
        List<JsonNode> events = events(SMALL);

        assertThat(events).hasSize(2_000);
        assertThat(events.stream().map(event -> event.get("device")).distinct()).hasSize(30);
        assertThat(events.stream().map(event -> event.get("ts").longValue()).toList())
                .isSorted();
    }

    @Test
    void csvHoldsTheSameEvents() throws IOException {
        Iterator<JsonNode> events = events(SMALL).iterator();
        try (CsvReader<NamedCsvRecord> csv =
                CsvReader.builder().ofNamedCsvRecord(generate(SMALL.withFormat(Format.CSV)))) {
            for (NamedCsvRecord row : csv) {
                JsonNode event = events.next();
                assertThat(row.getHeader()).containsExactlyElementsOf(event.propertyNames());
                event.forEachEntry((name, value) -> {
                    String cell = row.getField(name);
                    assertThat(JsonMapper.shared().readTree(value.isString() ? '"' + cell + '"' : cell))
                            .isEqualTo(value);
                });
            }
        }
        assertThat(events).isExhausted();
    }

    private List<JsonNode> events(Dataset dataset) throws IOException {
        return Files.readAllLines(generate(dataset)).stream()
                .map(JsonMapper.shared()::readTree)
                .toList();
    }

    private Path generate(Dataset dataset) throws IOException {
        Path file = folder.resolve(dataset.fileName());
        Generator.write(dataset, file);
        return file;
    }
}
