package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TrainTest {
    @TempDir
    private Path folder;

    @BeforeEach
    void copyTheExample() throws IOException {
        for (String name : List.of("tickets.csv", "inbox.jsonl", "flow.yaml")) {
            Files.copy(FoglineProcess.CHECKOUT.resolve("examples/tickets").resolve(name), folder.resolve(name));
        }
    }

    @Test
    void theExampleIsLearntMeasuredAndApplied() throws IOException {
        FoglineProcess.Outcome measured = train("tickets.csv", "--json");
        assertThat(measured.status()).as(measured.err()).isZero();
        JsonNode heldOut = JsonMapper.shared().readTree(measured.out()).get("held_out");
        assertThat(heldOut.get("rows").asInt()).isEqualTo(32);
        assertThat(heldOut.get("accuracy").asDouble()).isGreaterThan(0.6);
        byte[] saved = Files.readAllBytes(folder.resolve("tickets.model"));

        assertThat(train("tickets.csv", "--holdout", "0").out()).contains("trained on the 160 rows");
        assertThat(folder.resolve("tickets.model")).hasBinaryContent(saved);

        assertThat(FoglineProcess.run(folder, "test", "flow.yaml").status()).isZero();
        assertThat(FoglineProcess.run(folder, "run", "flow.yaml").out().lines().limit(4))
                .extracting(
                        line -> JsonMapper.shared().readTree(line).get("team").asString())
                .containsExactly("billing", "delivery", "account", "fault");
    }

    @Test
    void severalFilesAreMeasuredOnAnother() throws IOException {
        Files.writeString(folder.resolve("more.jsonl"), """
                {"text": "No invoice came", "label": "Billing"}
                {"text": "Hello"}
                {"text": "A late fee", "label": "biling"}
                """);
        Files.writeString(
                folder.resolve("test.csv"), "text,label\nno invoice came!,billing\nRefund my invoice,BILLING\n");
        FoglineProcess.Outcome outcome = train("tickets.csv", "more.jsonl", "--test", "test.csv");
        assertThat(outcome.status()).isEqualTo(ExitStatus.REJECTS);
        assertThat(outcome.out())
                .contains("Trained on 161 rows, and measured on 1 of test.csv", "Accuracy: 100.0%", "4 labels");
        assertThat(outcome.err())
                .contains(
                        "more.jsonl:2: the row has no label",
                        "more.jsonl:3: the label \"biling\" has fewer",
                        "among the training rows: 1");
    }

    @Test
    void aFileThatIsNoModelIsKept() throws IOException {
        Files.writeString(folder.resolve("tickets.model"), "notes");
        FoglineProcess.Outcome outcome = train("tickets.csv");
        assertThat(outcome.status()).isEqualTo(ExitStatus.INVALID);
        assertThat(outcome.err()).contains("is not a model");
        assertThat(folder.resolve("tickets.model")).hasContent("notes");
    }

    @ParameterizedTest
    @CsvSource({"a, every row has the label", "b, too few examples"})
    void nothingIsLearntFromTooLittle(String second, String message) throws IOException {
        Files.writeString(folder.resolve("few.csv"), "text,label\nhello,a\ngoodbye," + second + "\n");
        FoglineProcess.Outcome outcome = train("few.csv");
        assertThat(outcome.status()).isEqualTo(ExitStatus.INVALID);
        assertThat(outcome.err()).contains(message);
        assertThat(folder.resolve("tickets.model")).doesNotExist();
    }

    private FoglineProcess.Outcome train(String... arguments) {
        return FoglineProcess.run(
                folder,
                Stream.concat(Stream.of("train", "--out", "tickets.model"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
