package fogline.analytics.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MarkupTest {
    private static final String ABOVE = "\u0301";
    private static final String BELOW = "\u0316";

    @Test
    void aLongPostIsNormalizedAsAWhole() {
        String[] pieces = {"e", " ", ABOVE, BELOW, "𝐁", "ﬃ", "ｶ", "ﾞ", "\u1100", "\u1161", "中", "😀"};
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            StringBuilder post = new StringBuilder();
            random.ints(random.nextInt(5000), 0, pieces.length).forEach(piece -> post.append(pieces[piece]));
            assertThat(Markup.plain(post.toString())).isEqualTo(Normalizer.normalize(post, Normalizer.Form.NFKC));
        }
    }

    @Test
    void aLongRunOfFancyLettersIsNotCutInsideOne() {
        assertThat(Markup.plain("é" + "𝐁".repeat(3000))).isEqualTo("é" + "B".repeat(3000));
    }

    @Test
    void aHugePileOfAccentsIsKeptButNotSortedAsAWhole() {
        String post = "x" + (ABOVE + BELOW).repeat(10_000);
        String plain = Markup.plain(post);
        assertThat(plain).hasSameSizeAs(post);
        assertThat(plain.indexOf(ABOVE)).isLessThan(plain.lastIndexOf(BELOW));
    }
}
