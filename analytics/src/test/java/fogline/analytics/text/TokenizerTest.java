package fogline.analytics.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokenizerTest {
    private final Tokenizer tokenizer = new Tokenizer(Ratings.of(new Lexicon(Map.of("good", 1.9))));
    private final Tokens tokens = new Tokens();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            It's FINE, isn’t it?!!                       | its fine , isnt it ?!
            goooood loooove SOOO book 1000               | good love so book 1000
            so #BestDayEver #best_day #NASAWins #2024    | so best day ever best day nasa wins 2024
            hi @ann, @bob.bsky.social @cy@example.org.   | hi , .
            see https://example.com/a?b=c&d now          | see now
            www.example.com example.com/a... a@b.org ok  | ok
            done.Next 3.5/5                              | done . next 3 . 5 / 5
            nice:))) no :-( wow!:D <3 </3                | nice :) no :-( wow ! :d <3 </3
            yes👍🏽👍 ❤️                                    | yes 👍 👍 ❤
            <p>one</p><p>two<br/>three</p>               | one two three
            <a href="/t">#<span>Good</span>Day</a>       | good day
            fish &amp; chips &lt;3 don&#39;t             | fish & chips <3 dont
            <!-- love --> a <style>p {}</style><SCRIPT>x<y</script> b | a b
            <a title="x > y">z</a> <awful>               | z < awful >
            if a < b and c > d                           | if a < b and c > d
            I <love this so much> really                 | i < love this so much > really
            𝐁𝐨𝐥𝐝 ＷＩＤＥ Schön                           | bold wide schön
            今日は Привет                                 | 今 日 は привет
            """)
    void waysToWriteOneThingMeet(String post, String expected) {
        assertThat(tokenizer.split(post, tokens)).isTrue();
        assertThat(tokens).hasToString(expected);
    }

    @Test
    void whatPassesForPlainIsPlain() {
        for (int letter = 0; letter <= Character.MAX_CODE_POINT; letter++) {
            String post = "a" + Character.toString(letter) + "a";
            if (PlainText.isPlain(post.toCharArray(), post.length())) {
                assertThat(Markup.plain(post)).isEqualTo(post);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \t\n", "<p></p>", "&nbsp;"})
    void aPostWithNothingToSeeIsBlank(String post) {
        assertThat(tokenizer.split(post, tokens)).isFalse();
    }

    @Test
    void earlierPostsLeaveNoTrace() {
        String[] pieces = "<,>,</,a,B,=, ,@,#,.,:,/,',&,;,_,😀,\uD83D,\u200D,ﬃ,www,3,D,ooo,中".split(",", -1);
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            StringBuilder post = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.length).forEach(piece -> post.append(pieces[piece]));
            Tokens fresh = new Tokens();
            new Tokenizer(Ratings.of(Lexicon.NONE)).split(post.toString(), fresh);
            tokenizer.split(post.toString(), tokens);
            assertThat(tokens).as(post.toString()).hasToString(fresh.toString());
        }
    }
}
