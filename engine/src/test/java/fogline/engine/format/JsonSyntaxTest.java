package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.value.BadValue;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class JsonSyntaxTest {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");
    private static final String CHARACTERS = "00011999..-+eE/:";

    @Test
    void numbersOfEveryLengthFollowTheGrammar() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 100_000; round++) {
            StringBuilder text = new StringBuilder();
            for (int left = random.nextInt(1, 12); left > 0; left--) {
                text.append(CHARACTERS.charAt(random.nextInt(random.nextBoolean() ? 9 : CHARACTERS.length())));
            }
            assertThat(isOneValue(text.toString()))
                    .as(text::toString)
                    .isEqualTo(NUMBER.matcher(text).matches());
        }
    }

    private static boolean isOneValue(String text) {
        try {
            byte[] bytes = (text + ",").getBytes(UTF_8);
            return JsonSyntax.ONE_LINE.value(Chunk.padded(bytes, 0, bytes.length), 0, 0) == text.length();
        } catch (BadValue e) {
            return false;
        }
    }
}
