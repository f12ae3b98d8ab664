package fogline.engine.format.csv;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Type;
import fogline.api.io.Format;
import fogline.engine.format.Declared;
import fogline.engine.format.Reading;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvReadingTest {
    private static final Format CSV = new CsvFormat();
    private static final Declared NAME = field("name", Type.STRING);
    private static final Declared TEMP = field("temp", Type.DOUBLE);
    private static final Map<String, String> NO_HEADER = Map.of("header", "false");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,temp\na,1.5\nb,\n",
                "name,temp\r\na,1.5\r\nb,",
                "name,temp\ra,1.5\rb,\r",
                "\uFEFFname;temp\na;1,5\nb;\n",
                "name;temp\na;1.5\nb;\n",
                "name\ttemp\na\t1.5\nb\t\n",
                "name|temp\na|1.5\nb|\n",
                "TEMP ,other, Name\n1.5,x,a\n,y,b\n",
                "\"name\", \"temp\"\n\"a\", \"1.5\"\n\"b\" , \"\"\n",
                "sep=;\n\"An unclosed title\n\nname;Plant 4\nname;temp;;\na;1,5;;\n;;;\n  \nb;\n;;;\n",
                "name,temp\na,1.5,\nb,,\n",
                "name,temp\n\"\",\"\"\na,1.5\nb,\n\"\",\"\"\n",
                "\"sep=:\"\r\nname:temp\r\na:1.5\r\nb:\r\n",
                "# name,temp\na,1.5\nb,\n",
                "name\u00A0,\u200Btemp\na,1.5\u00A0\nb,\u00A0\n",
                "name,temp\na,1.5\n\uFEFFName,Temp\nb,\n",
                "\"name\",\"temp\"\n\"1\",\"a\",1.5\n\"2\",\"b\",\n",
                "name,\"two\nlines\",temp\na,,1.5\nb,,\n"
            })
    void filesAsPeopleSaveThemReadLikeACleanOne(String text) {
        Reading reading = Reading.of(CSV, text, NAME, TEMP);
        assertThat(reading.rows()).containsExactly(row("a", 1.5), row("b", null));
        assertThat(reading.rejects()).isEmpty();
    }

    @Test
    void quotesKeepSpacesAndEmptinessAndAreTextInsideACell() {
        assertThat(Reading.of(CSV, "name,temp\n\" a \",1\n a ,1\n\"\",1\n,1\n5\" pipe,1\n", NAME)
                        .values())
                .containsExactly(" a ", "a", "", null, "5\" pipe");
    }

    @Test
    void badRowsAreRejectedWithTheirLineAndTheRestAreRead() {
        Reading reading = Reading.of(CSV, "title\nname,temp\n\"a\nb\",1\nc\nd,1,5\ne,warm\nf,2\n", NAME, TEMP);
        assertThat(reading.origins()).containsExactly("in:3 \"a\nb\",1", "in:8 f,2");
        assertThat(reading.rows()).containsExactly(row("a\nb", 1.0), row("f", 2.0));
        assertThat(reading.rejects())
                .containsExactly(
                        new Reading.Reject(
                                "in:5",
                                "c",
                                "the row has 1 cell instead of 2. Is it cut short, or is the separator not \",\"?"),
                        new Reading.Reject(
                                "in:6",
                                "d,1,5",
                                "the row has 3 cells instead of 2. A value that holds \",\" needs quotes"),
                        new Reading.Reject(
                                "in:7",
                                "e,warm",
                                "field \"temp\": \"warm\" is not a number. If it means no value, add it to the field's nulls"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"c,3\n", "\"c\",3\n"})
    void strayQuoteSpoilsOnlyItsOwnLine(String last) {
        Reading reading = Reading.of(CSV, "name,temp\n\"a,1\nb,2\n" + last, NAME);
        assertThat(reading.values()).containsExactly("b", "c");
        assertThat(reading.rejects()).extracting(Reading.Reject::record).containsExactly("\"a,1");
    }

    @Test
    void strayQuoteLosesNoRecordEvenWhenMoreThanTheLimitFollows() {
        String text = "name,temp\n\"a,1\n" + "b,2\n".repeat(100) + "x".repeat(99) + ",3\nc,4\n";
        Reading reading = Reading.of(CSV, Map.of("max_record", "64B"), text, NAME);
        assertThat(reading.rows()).hasSize(101).endsWith(row("c"));
        assertThat(reading.rejects()).extracting(Reading.Reject::where).containsExactly("in:2", "in:103");
    }

    @Test
    void rowOfCountlessCellsIsRejected() {
        byte[] text = ("name\na" + ",".repeat(Cells.MOST) + "\nb\n").getBytes(UTF_8);
        Reading reading = Reading.of(CSV, Map.of(), text, Integer.MAX_VALUE, NAME);
        assertThat(reading.values()).containsExactly("b");
        assertThat(reading.rejects())
                .extracting(Reading.Reject::reason)
                .containsExactly("the row has more than 65536 cells");
    }

    @Test
    void columnsAreJoinedAndNullsMatchWithEitherMark() {
        Reading reading = Reading.of(
                CSV,
                "Date;Time;temp\n10/03/2004;18.00.00;-200,0\n;;n.a.\n",
                field("at", Type.TIMESTAMP).from("Date", "Time").pattern("dd/MM/yyyy HH.mm.ss"),
                TEMP.nulls("-200", "n.a."),
                field("file", Type.STRING).from("$file"));
        assertThat(reading.rows())
                .containsExactly(row(Instant.parse("2004-03-10T18:00:00Z"), null, "in"), row(null, null, "in"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .  | 1,5      | set decimal: ","
            .  | 1,234.5  | Thousands separators
            ,  | 1.234    | since decimal is ","
            ,  | 1.234,5  | Thousands separators
            """)
    void numberWithTheWrongMarksIsRejectedWithTheCause(String decimal, String number, String cause) {
        Reading reading = Reading.of(CSV, Map.of("decimal", decimal), "name;temp\na;" + number, TEMP);
        assertThat(reading.rejects().get(0).reason()).contains("\"" + number + "\" is not a number", cause);
    }

    @Test
    void betweenSemicolonsAPointThatMayMarkThousandsNeedsEvidence() {
        Reading doubtful = Reading.of(CSV, "temp;other\n1,5;\n1.234;\n1.234;2,5\n1.234;2.5\n0.125;\n1,234;\n", TEMP);
        assertThat(doubtful.values()).containsExactly(1.5, 1.234, 0.125, 1.234);
        assertThat(doubtful.rejects()).extracting(Reading.Reject::where).containsExactly("in:3", "in:4");
        assertThat(doubtful.rejects().get(0).reason()).contains("\"1.234\" is ambiguous", "set decimal: \".\"");
        assertThat(Reading.of(CSV, "name;temp\na;21.5\nb;21.125\n", TEMP).values())
                .containsExactly(21.5, 21.125);
    }

    @Test
    void decimalCommaDoesNotSpillIntoAColumnWithNoName() {
        String text = "name,temp,\na,1,5\nb,2,\nc,3,checked\nd,4.5,6\nx,y,7,\n";
        Reading reading = Reading.of(CSV, text, NAME, TEMP);

        assertThat(reading.rows()).containsExactly(row("b", 2.0), row("c", 3.0), row("d", 4.5));
        assertThat(reading.rejects().get(0).reason()).contains("\"1,5\" runs into", "column_3");
        assertThat(reading.rejects().get(1).reason()).contains("4 cells instead of 3");
        assertThat(Reading.of(CSV, text, TEMP, field("column_3", Type.STRING)).rows())
                .startsWith(row(1.0, "5"));
    }

    @Test
    void rowOfEmptyStringsIsARecord() {
        assertThat(Reading.of(CSV, "name,note\n\"\",\"\"\n", NAME, field("note", Type.STRING))
                        .rows())
                .containsExactly(row("", ""));
    }

    @Test
    void lineThatNamesTheSeparatorIsNoRow() {
        assertThat(Reading.of(CSV, NO_HEADER, "sep=;\na;1,5\n", NAME, TEMP).rows())
                .containsExactly(row("a", 1.5));
    }

    @Test
    void namesMatchAsTheyLook() {
        assertThat(Reading.of(CSV, "\"Tempe\u0301rature\r\n(C)\",x\n\u22122,\n", TEMP.from("Température (C)"))
                        .values())
                .containsExactly(-2.0);
    }

    @Test
    void workbookIsRefusedAsOne() {
        assertThatThrownBy(() -> Reading.of(CSV, "PK\3\4\0\0\n", TEMP)).hasMessageContaining("save it as CSV");
    }

    @Test
    void dateInAnotherFormIsRejectedWithTheOptionToSet() {
        assertThat(Reading.of(CSV, "at\n31.01.2024\n", field("at", Type.TIMESTAMP))
                        .rejects()
                        .get(0)
                        .reason())
                .endsWith("give the field a pattern");
    }

    @Test
    void decimalCommaInASingleColumnIsNoSeparator() {
        assertThat(Reading.of(CSV, Map.of("decimal", ","), "temp\n1,5\n", TEMP).values())
                .containsExactly(1.5);
        assertThat(Reading.of(CSV, "temp\n1,5\n", TEMP).rows()).isEmpty();
    }

    @Test
    void withoutAHeaderTheFieldsAreTheFirstColumns() {
        assertThat(Reading.of(CSV, NO_HEADER, "\na;1,5;x\nb;2,5;y\n", NAME, TEMP)
                        .rows())
                .containsExactly(row("a", 1.5), row("b", 2.5));
        assertThat(Reading.of(CSV, NO_HEADER, "a,1\nb,2,5\n", NAME, TEMP).rows())
                .containsExactly(row("a", 1.0));
    }

    @Test
    void whitespaceIsAnyRunOfSpacesAndTabs() {
        assertThat(Reading.of(
                                CSV,
                                Map.of("separator", "whitespace"),
                                " name \t temp\n\"a b\"   1.5 \n \nc\t2\n",
                                NAME,
                                TEMP)
                        .rows())
                .containsExactly(row("a b", 1.5), row("c", 2.0));
    }

    @Test
    void exactNameWinsAndRepeatedOrMissingNamesAreNumbered() {
        Declared[] fields = Stream.of("t", "T", "t_2", "column_4")
                .map(name -> field(name, Type.LONG))
                .toArray(Declared[]::new);
        assertThat(Reading.of(CSV, "T,t,t,\n1,2,3,4\n", fields).rows()).containsExactly(row(2L, 1L, 3L, 4L));
    }

    @Test
    void missingColumnIsAnErrorThatNamesTheNearest() {
        assertThatThrownBy(() -> Reading.of(CSV, "title\nname;tmep\na;1\n", NAME, TEMP))
                .hasMessage("in:2: the header has no column \"temp\". Did you mean \"tmep\"?");
        assertThatThrownBy(() -> Reading.of(CSV, "a,1\n".repeat(2000), NAME, TEMP))
                .hasMessageContaining("set header: false");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1000})
    void withoutQuotesEachLineIsARow(int bytesAtOnce) {
        byte[] bytes = "temp\tname\n1\t\"a\" b\n2\t\"c\n3\td\"\n".getBytes(StandardCharsets.UTF_8);
        assertThat(Reading.of(CSV, Map.of("quotes", "false"), bytes, bytesAtOnce, NAME, TEMP)
                        .rows())
                .containsExactly(row("\"a\" b", 1.0), row("\"c", 2.0), row("d\"", 3.0));
    }

    @Test
    void emptyFileHasNoRecordsAndDrawsAWarning() {
        assertThat(Reading.of(CSV, "\n\n", NAME).warnings()).containsExactly("in is empty.");
        assertThat(Reading.of(CSV, NO_HEADER, "", NAME).warnings()).containsExactly("in is empty.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE"})
    void otherEncodingsAreReadOnceNamed(String encoding) {
        byte[] bytes = "name;°C\nZoë;1,5\n".getBytes(Charset.forName(encoding));
        Declared celsius = TEMP.from("°C");
        assertThat(Reading.of(CSV, Map.of("encoding", encoding), bytes, 1, NAME, celsius)
                        .rows())
                .containsExactly(row("Zoë", 1.5));
        assertThatThrownBy(() -> Reading.of(CSV, Map.of(), bytes, 1, NAME, celsius))
                .hasMessageContaining("Set encoding");
    }

    @Test
    void cellThatIsNotUtf8IsRejectedWithTheOptionToSet() {
        byte[] bytes = "name\nZoë\nAl\n".getBytes(StandardCharsets.ISO_8859_1);
        Reading reading = Reading.of(CSV, Map.of(), bytes, Integer.MAX_VALUE, NAME);
        assertThat(reading.values()).containsExactly("Al");
        assertThat(reading.rejects().get(0).reason()).contains("Set encoding");
    }
}
