package fogline.analytics.labelled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.analytics.learning.Example;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelledRowsTest {
    private static final Reading UNAIDED = new Reading(Optional.empty(), Optional.empty(), Optional.empty());
    private static final List<Example> EXAMPLES = List.of(
            new Example("\"Très\" bon, merci", "1"),
            new Example("not so good", "0"),
            new Example("a 5\" pipe; fine", "1"),
            new Example("\"worst day ever", "0"));

    @TempDir
    private Path folder;

    private final UnusableRows unusable = new UnusableRows();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "text,label\n\"\"\"Très\"\" bon, merci\",1\nnot so good,0\n\"a 5\"\" pipe; fine\",1\n\"\"\"worst day ever\",0\n",
                "\uFEFFSurvey;;\r\n;;\r\nNr;Urteil;Satz\r\n1;1,0;\"\"\"Très\"\" bon, merci\"\r\n2;0,0;not so good\r\n3;1;\"a 5\"\" pipe; fine\"\r\n4;0;\"\"\"worst day ever\"",
                "1\t\"Très\" bon, merci\n0\tnot so good\n1\ta 5\" pipe; fine\n0\t\"worst day ever\n",
                "\"\"\"Très\"\" bon, merci\"\t\"1\"\nnot so good\t0\n\"a 5\"\" pipe; fine\"\t1\n\"\"\"worst day ever\"\t0\n",
                """
        {"post": {"body": "\\"Très\\" bon, merci"}, "y": 1, "tags": []}
        {"post": {"body": "not so good"}, "y": 0.0}
        {"post": {"body": "a 5\\" pipe; fine"}, "y": "1"}
        {"post": {"body": "\\"worst day ever"}, "y": 0}
        """,
                """
        [{"text": "\\"Très\\" bon, merci", "label": 1}, {"text": "not so good", "label": 0},
         {"text": "a 5\\" pipe; fine", "label": 1}, {"text": "\\"worst day ever", "label": 0}]
        """
            })
    void everyFormGivesTheSameExamples(String contents) throws IOException {
        assertThat(read(contents, UNAIDED)).isEqualTo(EXAMPLES);
        Path packed = folder.resolve("rows.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            out.write(contents.getBytes(UTF_8));
        }
        assertThat(read(packed, UNAIDED, Long.MAX_VALUE)).isEqualTo(EXAMPLES);
        assertThat(unusable.count()).isZero();
    }

    @Test
    void aStrayQuoteBetweenTabsSwallowsNoRow() throws IOException {
        assertThat(read("a\t\"one two\nb\tthree four\"\na\tfive six\nb\tseven eight\n", UNAIDED))
                .extracting(Example::text)
                .containsExactly("\"one two", "three four\"", "five six", "seven eight");
    }

    @Test
    void aLabelThatCouldNameAColumnMakesNoHeader() throws IOException {
        assertThat(read("comment,nice work\nspam,buy now\ncomment,well put\nspam,cheap pills\n", UNAIDED))
                .hasSize(4)
                .startsWith(new Example("nice work", "comment"));
    }

    @Test
    void aLabelGetsItsCommonestSpelling() throws IOException {
        assertThat(read("text,label\na,NOT  SPAM\nb,Not spam\nc,\" Not spam\u00a0\"\nd,TRUE\n", UNAIDED))
                .extracting(Example::label)
                .containsExactly("Not spam", "Not spam", "Not spam", "true");
    }

    @Test
    void rowsThatCannotBeUsedAreNamed() throws IOException {
        assertThat(read("text,label\nfine,a\n,a\nbare,\none, two,b\ntext,label\ngood,b\n", UNAIDED))
                .hasSize(2);
        assertThat(unusable.first())
                .extracting(row -> row.place().replaceFirst(".*:", ""))
                .containsExactlyInAnyOrder("3", "4", "5");
    }

    @Test
    void aRepeatedHeaderIsNoRowEvenWithColumnsThatHaveNoName() throws IOException {
        assertThat(read(",text,label,\n0,fine,a,\n,text,label,\n0,good,b,\n", UNAIDED))
                .extracting(Example::label)
                .containsExactly("a", "b");
    }

    @Test
    void aDoubtfulColumnIsAskedFor() throws IOException {
        String contents = "note,team,urgent\none two,a,y\nthree four,b,n\nfive six,a,n\nsix ten,b,y\n";
        assertThatThrownBy(() -> read(contents, UNAIDED))
                .hasMessageContaining("Name it with --label")
                .hasMessageContaining("team, urgent");
        assertThatThrownBy(() -> read("id,label\n1,a\n2,b\n", UNAIDED)).hasMessageContaining("Name it with --text");
        for (String name : List.of("Urgent", "3")) {
            assertThat(read(contents, new Reading(Optional.empty(), Optional.of(name), Optional.empty())))
                    .startsWith(new Example("one two", "y"));
        }
    }

    @Test
    void anOldEncodingIsNotGuessed() throws IOException {
        Charset cyrillic = Charset.forName("windows-1251");
        Path file = Files.writeString(folder.resolve("rows.csv"), "text,label\nспасибо,да\n", cyrillic);
        assertThatThrownBy(() -> read(file, UNAIDED, Long.MAX_VALUE)).hasMessageContaining("--encoding");
        assertThat(read(file, new Reading(Optional.empty(), Optional.empty(), Optional.of(cyrillic)), Long.MAX_VALUE))
                .containsExactly(new Example("спасибо", "да"));
    }

    @Test
    void inputPastALimitIsRefusedAtItsLine() throws IOException {
        String labels = IntStream.range(0, 70)
                .mapToObj(label -> "hello,l" + label + "\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> read("text,label\n" + labels, UNAIDED))
                .hasMessageContaining(":66: \"l64\" is one label too many");
        assertThatThrownBy(() -> read("text,label\nhi,a\n" + "x".repeat(100_001) + ",b\n", UNAIDED))
                .hasMessageContaining(":3: the text has 100,001 characters");
        Path large = Files.writeString(folder.resolve("large.csv"), "text,label\n" + "hello,a\n".repeat(50_000));
        assertThatThrownBy(() -> read(large, UNAIDED, 48 << 20)).hasMessageContaining("-Xmx");
    }

    @Test
    void aLexiconMayHaveItsRatingsFirstOrLast() throws IOException {
        Map<String, Double> ratings = Map.of("good", 1.9, "\":(", -2.0, "bad", -2.5);
        for (String contents :
                List.of("1.9\tgood\n-2\t\":(\n-2.5\tbad\n", "Wort;Wert\ngood;1,9\n\"\"\":(\";-2\nbad;-2,5\n")) {
            assertThat(LexiconFile.read(Files.writeString(folder.resolve("words"), contents), null)
                            .ratings())
                    .isEqualTo(ratings);
        }
        Path faulty = Files.writeString(folder.resolve("words"), "good,2\nbad,-5\n");
        assertThatThrownBy(() -> LexiconFile.read(faulty, null)).hasMessageContaining("words:2:");
    }

    private List<Example> read(String contents, Reading reading) throws IOException {
        return read(Files.writeString(folder.resolve("rows"), contents), reading, Long.MAX_VALUE);
    }

    private List<Example> read(Path file, Reading reading, long heap) throws IOException {
        LabelledRows rows = new LabelledRows(reading, new HeapBudget(heap), unusable);
        rows.read(file);
        return rows.examples(rows.labels());
    }
}
