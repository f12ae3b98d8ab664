package fogline.scheme.construct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.FlowException;
import fogline.scheme.cpp.CppFiles;
import fogline.scheme.java.JavaFiles;
import fogline.scheme.library.Library;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemeReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SchemeConstructorTest {
    private static final Library LIBRARY = Library.standard();
    private static final SchemeConstructor CONSTRUCTOR = new SchemeConstructor(LIBRARY);
    private static final String METHOD = """
            Class (A)
            <Fields> Field (int, own); Field (static, int, common)
            <Methods> Method (static, int, f, double limit, String name, int count)
            <Body>
            """;

    @Test
    void aSchemeGrowsFromOneHole() {
        String text = SchemeConstructor.EMPTY;
        for (String choice : List.of(
                "Class", "'Twice", "Method", "'int", "'of", "Declare variable", "'int", "'x", "Multiply", "'x")) {
            text = choice.startsWith("'")
                    ? CONSTRUCTOR.type(text, firstHole(text), choice.substring(1))
                    : CONSTRUCTOR.choose(text, firstHole(text), choice);
        }
        assertThat(CONSTRUCTOR.preview(text, JavaFiles::of)).containsExactly(Map.entry("Twice.java", """
                public class Twice {
                    public int of() {
                        int x = 0;
                        return x * ?;
                    }
                }
                """));
        assertThat(String.join("", CONSTRUCTOR.preview(text, CppFiles::of).values()))
                .contains("int of()", "return x * ?;");
    }

    @Test
    void statementsAreOfferedByTheirPlace() {
        assertThat(phrases("?")).contains("IF", "Return", "Comment").doesNotContain("Break", "Method", "Larger");
        assertThat(phrases("WHILE (count > 0) LOOP ? END OF LOOP; Return (0)")).contains("Break", "Return");
        assertThat(phrases("WHILE (true) LOOP ?; Print (1) END OF LOOP")).doesNotContain("Break", "Return");
        assertThat(phrases("WHILE (true) LOOP PARALLEL ? END OF PARALLEL END OF LOOP"))
                .contains("Print")
                .doesNotContain("Break", "Return");
    }

    @Test
    void theLastHoleOfABodyTakesAnyStatementAndLeavesRoomForTheEnding() {
        String step = "Stream step (S) <Fields> Input field (double, temp) <Body> ";
        String set = chosen(step + "?", "Set field");
        assertThat(set).containsIgnoringWhitespaces("Set field (?, ?); ?");
        assertThat(chosen(step + "?", "Emit")).doesNotContain("?");
        assertThat(chosen(step + "IF (temp > 1) THEN ? END IF", "Emit")).containsPattern("END IF;?\\s+\\?");
        assertThat(chosen(step + "?; Emit", "Set field")).containsIgnoringWhitespaces("Set field (?, ?); Emit");
        assertThat(chosen(METHOD + "?", "Print")).containsIgnoringWhitespaces("Print (?); ?");
    }

    @Test
    void valuesAreOfferedByTheirType() {
        assertThat(phrases("IF ? THEN END IF"))
                .contains("Larger", "Is empty")
                .doesNotContain("Add", "Maximum", "Length", "Copy", "Print");
        assertThat(phrases("Return (?)")).contains("Add", "Length").doesNotContain("Larger", "Square root", "Trim");
        assertThat(offer(
                                "Declare variable (int, early); FOR EACH (int, gone) {1} LOOP END OF LOOP Declare variable (int, self, ?)")
                        .variables())
                .extracting(Offer.Name::name)
                .containsExactly("early", "count", "common");
    }

    @Test
    void theBodyOfAStreamStepIsOfferedItsFields() {
        String text =
                "Stream step (S) <Fields> Input field (double, temp); Input field (String, name); Keep per key (int, n)"
                        + " <Body> Set field (temp, ?); Emit";
        assertThat(CONSTRUCTOR.offer(text, firstHole(text)).variables())
                .extracting(Offer.Name::name)
                .containsExactly("temp", "n");
    }

    @Test
    void whatIsTypedIsChecked() {
        String value = METHOD + "Return (?)";
        assertThatThrownBy(() -> CONSTRUCTOR.type(value, firstHole(value), "name"))
                .hasMessageContaining("needs an int here");
        assertThatThrownBy(() -> CONSTRUCTOR.choose(value, firstHole(value), "Larger"))
                .hasMessageContaining("not among");
        String comment = METHOD + "Comment (?)";
        assertThatThrownBy(() -> CONSTRUCTOR.type(comment, firstHole(comment), "a); Print (1"))
                .hasMessageContaining("brackets");
        for (String path : List.of(
                "",
                "declarations",
                "declarations/1",
                "declarations/-1",
                "declarations/0/body/0",
                "declarations/0/name/0/x/0")) {
            assertThatThrownBy(() -> CONSTRUCTOR.remove(value, path)).hasMessageContaining("nothing at this path");
        }
    }

    @Test
    void nothingIsOfferedThatKeepsALaterStatementFromRunning() {
        assertThat(phrases("IF (1 > 0) THEN Return (1); ELSE ?; END IF Return (2)"))
                .contains("Print")
                .doesNotContain("Return");
        String loop = METHOD + "WHILE (?) LOOP ?; END OF LOOP Return (2)";
        assertThat(chosen(CONSTRUCTOR.type(loop, firstHole(loop), "true"), "Break"))
                .doesNotContain("?");
    }

    @Test
    void removingWhatIsNeededLeavesAHole() {
        String text = METHOD + "Print (1); Return (2)";
        String body = "declarations/0/methods/0/body/";
        assertThat(CONSTRUCTOR.remove(text, body + "0")).doesNotContain("Print", "?");
        assertThat(CONSTRUCTOR.remove(text, body + "0/value/0")).contains("Print (?)");
        assertThat(CONSTRUCTOR.remove(text, body + "1/value/0")).contains("Return (?)");
        assertThat(CONSTRUCTOR.insert(text, body + "1")).contains("Print (1);\n      ?;\n      Return");
        assertThatThrownBy(() -> CONSTRUCTOR.insert(text, body + "2")).hasMessageContaining("nothing more");
    }

    @Test
    void anySequenceOfOfferedChoicesGivesAWellFormedScheme() {
        Random random = new Random(10);
        int finished = 0;
        for (int round = 0; round < 15; round++) {
            String text = round % 3 == 0 ? SchemeConstructor.EMPTY : METHOD + "?; ?; ?; Return (?)";
            for (int step = 0; step < 80 && text.contains("?"); step++) {
                text = filled(text, step, random);
                assertThat(CONSTRUCTOR.preview(text, JavaFiles::of).toString()).doesNotContain(Drafts.STAND_IN);
            }
            if (!text.contains("?")) {
                Program program = Program.of(SchemeReader.scheme("built", text, LIBRARY), LIBRARY);
                assertThat(program.scheme().declarations()).isNotEmpty();
                finished++;
            }
        }
        assertThat(finished).isGreaterThan(11);
    }

    private static String filled(String text, int step, Random random) {
        List<String> holes = CONSTRUCTOR.view(text).holes();
        String path = holes.get(random.nextInt(holes.size()));
        Offer offer = CONSTRUCTOR.offer(text, path);
        if (!offer.elements().isEmpty() && (!offer.typed() || (step < 15 && random.nextBoolean()))) {
            return CONSTRUCTOR.choose(
                    text,
                    path,
                    offer.elements()
                            .get(random.nextInt(offer.elements().size()))
                            .phrase());
        } else if (!offer.variables().isEmpty()) {
            return CONSTRUCTOR.type(
                    text,
                    path,
                    offer.variables()
                            .get(random.nextInt(offer.variables().size()))
                            .name());
        }
        List<String> tries = new ArrayList<>(
                offer.takes().equals("type")
                        ? List.of("int", "double", "String", "boolean", "Pump")
                        : offer.takes().equals("parameter") ? List.of("int p" + step) : List.of("n" + step));
        Collections.shuffle(tries, random);
        for (String typed : tries) {
            try {
                return CONSTRUCTOR.type(text, path, typed);
            } catch (FlowException refused) {
                assertThat(refused.mistakes()).isNotEmpty();
            }
        }
        return text;
    }

    private static List<String> phrases(String body) {
        return offer(body).elements().stream().map(Offer.Choice::phrase).toList();
    }

    private static Offer offer(String body) {
        return CONSTRUCTOR.offer(METHOD + body, firstHole(METHOD + body));
    }

    private static String chosen(String text, String phrase) {
        assertThat(CONSTRUCTOR.offer(text, firstHole(text)).elements())
                .extracting(Offer.Choice::phrase)
                .contains(phrase);
        return CONSTRUCTOR.choose(text, firstHole(text), phrase);
    }

    private static String firstHole(String text) {
        return CONSTRUCTOR.view(text).holes().get(0);
    }
}
