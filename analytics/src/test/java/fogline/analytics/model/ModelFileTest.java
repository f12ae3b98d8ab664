package fogline.analytics.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelFileTest {
    private static final int VERSION_AT = "fogline model\n".length();

    /** Any change to tokens or hashes moves these confidences, and so needs a new format. */
    @Test
    void aModelOfFormat1MeansWhatItDid() throws IOException {
        TextModel model = read(stored());
        Classifier classifier = model.classifier();
        assertThat(Stream.of("NOT good, but #InvoiceThanks", "goooood pump :) 😡", "<p>Schön, 日 leak</p>")
                        .map(text -> model.labels().get(classifier.classify(text)) + " " + classifier.confidence()))
                .containsExactly("fault 0.6087", "billing 0.7105", "other 0.9773");
    }

    @Test
    void whatIsWrittenReadsBackTheSame() throws IOException {
        TextModel model = read(stored());
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        ModelFile.write(model, written);
        assertThat(read(written.toByteArray()))
                .usingRecursiveComparison()
                .ignoringFields("ratings", "weights")
                .isEqualTo(model);
        assertThat(read(written.toByteArray()).weights).isEqualTo(model.weights);
    }

    @Test
    void aDamagedModelIsRefused() throws IOException {
        byte[] whole = stored();
        Random random = new Random(1);
        int afterGzipHeader = VERSION_AT + 11;
        for (int round = 0; round < 30; round++) {
            int at = random.nextInt(afterGzipHeader, whole.length);
            byte[] changed = whole.clone();
            changed[at] ^= (byte) 0xFF;
            assertThatIOException().isThrownBy(() -> read(changed)).withMessageContaining("damaged");
            assertThatIOException()
                    .isThrownBy(() -> read(Arrays.copyOf(whole, at)))
                    .withMessageContaining("cut short");
        }
    }

    @Test
    void aNewerFormatIsNamed() throws IOException {
        byte[] newer = stored();
        newer[VERSION_AT] = 2;
        assertThatIOException().isThrownBy(() -> read(newer)).withMessageContaining("format 2, from a newer Fogline");
    }

    private static TextModel read(byte[] bytes) throws IOException {
        return ModelFile.read(new ByteArrayInputStream(bytes));
    }

    private static byte[] stored() throws IOException {
        try (InputStream in = ModelFileTest.class.getResourceAsStream("/stored/1/small.model")) {
            return in.readAllBytes();
        }
    }
}
