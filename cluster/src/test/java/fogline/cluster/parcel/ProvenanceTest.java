package fogline.cluster.parcel;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What keeps a flow from going to a site on another machine. */
class ProvenanceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            listen://0.0.0.0:8080/in    | kafka://broker:9092/out | its senders would not follow
            mqtt://localhost/in         | kafka://broker:9092/out | from here is another server
            mqtt://gateway/in           | out.jsonl               | which this site does not see
            mqtt://gateway/in           | jdbc:sqlite:out.db      | which this site does not see
            mqtt://gateway/in           | kafka://broker:9092/out |
            """)
    void whatStaysBehindMustBeTheSameFromThere(String source, String sink, @Nullable String reason) {
        ParcelLayout layout = layout("steps: {in: {read: '" + source + "'}, out: {write: '" + sink + "'}}", Map.of());
        Provenance from = Provenance.of(layout, Base.at(folder), List.of("old"), Set.of());

        assertThat(from.obstacle(layout, List.of("old"), path -> true)).isEmpty();
        Optional<String> elsewhere = from.obstacle(layout, List.of("new"), path -> false);
        assertThat(elsewhere.isPresent()).isEqualTo(reason != null);
        elsewhere.ifPresent(text -> assertThat(text).contains(reason));
    }

    @Test
    void aUriMayChangeOnlyOnPurpose() {
        String flow = "steps: {in: {read: 'mqtt://user:${PASSWORD}@${BROKER}/in'}}";
        ParcelLayout before = layout(flow, Map.of("BROKER", "north", "PASSWORD", "one"));
        ParcelLayout after = layout(flow, Map.of("BROKER", "south", "PASSWORD", "one"));
        Provenance from = Provenance.of(before, Base.at(folder), List.of(), Set.of());

        assertThat(from.obstacle(after, List.of(), path -> true).orElseThrow()).contains("another URI");
        assertThat(from.obstacle(
                        layout(flow, Map.of("BROKER", "north", "PASSWORD", "another")), List.of(), path -> true))
                .isEmpty();
        assertThat(Provenance.of(before, Base.at(folder), List.of(), Set.of("BROKER"))
                        .obstacle(after, List.of(), path -> true))
                .isEmpty();
    }

    private ParcelLayout layout(String flow, Map<String, String> set) {
        return new ParcelLayout(new Parcel(flow, "", "", set, List.of(), List.of()), Base.at(folder), folder);
    }
}
