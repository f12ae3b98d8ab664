package fogline.engine.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlowSketchTest {
    private static final List<String> TWO_READINGS = List.of(
            "{\"time\":\"2024-01-31T08:00:00Z\",\"temp\":1.5}", "{\"time\":\"2024-02-01T20:30:00Z\",\"temp\":2.0}");

    @TempDir
    Path folder;

    @Test
    void theFlowIsShortAndNamesItsInputAsADefault() throws IOException {
        assertThat(sketch("Boiler 2.csv", "time,ok,temp\n2024-01-31 08:00,true,1.5\n")
                        .yaml())
                .isEqualTo("""
                name: boiler_2
                steps:
                  readings:
                    read:
                      uri: "${INPUT:-FOLDER/Boiler 2.csv}"
                      format: csv
                      fields:
                        time: timestamp
                        ok: boolean
                        temp: double
                      time: time
                  output:
                    write: ${OUTPUT:--}
                """.replace("FOLDER", folder.toString()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,temp\n31/01/2024 08:00,1.5\n01/02/2024 20:30,2\n",
                "time,temp\n1/31/2024 8:00 AM,1.5\n2/1/2024 8:30 PM,2\n",
                "time;temp\r\n31.01.2024 08:00:00;1,5\r\n01.02.2024 20:30:00;2\r\n;\r\n",
                "time\ttemp\n31 Jan 2024 09:00 +0100\t1,5\n1 Feb 2024 20:30 +0000\t2\n",
                "time  temp\n1706688000  1.5\n1706819400  2\n",
                "sep=:\ntime:temp\n1706688000:1.5\n1706819400:2\n",
                "time,temp\n2024-01-31 08:00,1.5\n\uFEFFtime,temp\n2024-02-01 20:30,2\n",
                "time\u00A0,temp\n1/31/2024 8:00\u202FAM,1.5\u00A0\n2/1/2024 8:30\u202FPM,2\n",
                "Boiler report\n\nExported,yesterday\ntime,temp,\n1706688000000,1.5,\n1706819400000,2,\n",
                "{\"time\":\"2024-01-31T08:00:00Z\",\"data\":{\"temp\":1.5}}\n{\"time\":\"2024-02-01T20:30:00Z\",\"data\":{\"temp\":\"2\"}}\n",
                "[\n{\"time\":1706688000,\n\"data\":[{\"temp\":1.5}]},\n{\"time\":1706819400,\"data\":[{\"temp\":2}]}]"
            })
    void theSameReadingsAreFoundHoweverTheyAreWritten(String text) throws IOException {
        Sketched sketched = sketch("sample.dat", text);
        assertThat(sketched.lines()).as(sketched.yaml()).isEqualTo(TWO_READINGS);
        assertThat(sketched.yaml()).contains("\n      time: time\n");
    }

    @Test
    void gzipAndOtherEncodingsAreRead() throws IOException {
        Path file = folder.resolve("sample.csv.gz");
        for (Charset encoding : List.of(UTF_8, StandardCharsets.UTF_16, StandardCharsets.ISO_8859_1)) {
            try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(file))) {
                packed.write("room,°C\nCafé,21\n".getBytes(encoding));
            }
            Charset named = encoding.equals(StandardCharsets.ISO_8859_1) ? encoding : null;
            assertThat(Sketched.of(file, named, folder).lines()).containsExactly("{\"room\":\"Café\",\"°C\":21}");
        }
        assertThatThrownBy(() -> Sketched.of(file, folder))
                .hasMessageContainingAll("not UTF-8, at line 1", "--encoding");
    }

    @Test
    void ambiguousDateOrderIsLeftToTheUser() throws IOException {
        Sketched sketched = sketch("sample.csv", "Date,Time,v\n01/02/2024,08:00,1\n03/02/2024,09:00,2\n");
        assertThat(sketched.yaml())
                .contains("date order is ambiguous", "pattern: \"d/M/yyyy H:mm\"", "pattern: \"M/d/yyyy H:mm\"");
        assertThat(sketched.lines()).startsWith("{\"timestamp\":\"01/02/2024 08:00\",\"v\":1}");
    }

    @Test
    void digitsThatANumberWouldLoseAreKeptAsText() throws IOException {
        assertThat(sketch("sample.csv", "zip,sim,version,sum\n01234,89490200001234567890,1.10,\"1,234\"\n")
                        .lines())
                .containsExactly(
                        "{\"zip\":\"01234\",\"sim\":\"89490200001234567890\",\"version\":\"1.10\",\"sum\":\"1,234\"}");
    }

    @Test
    void wordsForNoValueBecomeNullsAndARareSlipAReject() throws IOException {
        Sketched sketched = sketch("sample.csv", "k,v\na,n/a\nb,#DIV/0!\n" + "c,1.5\n".repeat(20));
        assertThat(sketched.yaml()).contains("a reject: \"#DIV/0!\"");
        assertThat(sketched.lines()).startsWith("{\"k\":\"a\",\"v\":null}", "{\"k\":\"c\",\"v\":1.5}");
        assertThat(sketched.rejected()).isOne();
    }

    @Test
    void nestedValuesGetShortNamesAndArraysKeepAllTheirElements() throws IOException {
        String record =
                "{\"id\":1,\"in\":{\"id\":2,\"t\":3},\"out\":{\"t\":4,\"pm2.5\":5},\"v\":[1,2.5],\"rx\":[{\"rssi\":-1},{\"rssi\":-2}]}";
        assertThat(sketch("sample.jsonl", record).lines())
                .containsExactly(
                        "{\"id\":1,\"in_id\":2,\"in_t\":3,\"out_t\":4,\"pm2.5\":5,\"v\":[1.0,2.5],\"rx\":[{\"rssi\":-1},{\"rssi\":-2}],\"rssi\":-1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a: b", "# of parts", "null", "${HOME}", "t [°C]", "x'y", "1st", "a.b"})
    void oddNamesOfColumnsAndFilesSurvive(String name) throws IOException {
        String record = "{\"k\":1,\"" + name + "\":2}";
        String file = name.replace("°", "");
        assertThat(sketch(file + ".jsonl", record).lines()).containsExactly(record);
        assertThat(sketch(file + ".csv", "k," + name + "\n1,2\n").lines()).containsExactly(record);
    }

    @Test
    void columnNamedLikeMetadataIsStillRead() throws IOException {
        assertThat(sketch("sample.csv", "k,$file\n1,2\n").lines()).containsExactly("{\"k\":1,\"$file_2\":2}");
    }

    @Test
    void spacesInsideCellsAreNotTakenForTheSeparator() throws IOException {
        assertThat(sketch("sample.txt", "at\tunit\n" + "2024-01-31 08:00\tpump 2\n".repeat(30))
                        .lines())
                .containsOnly("{\"at\":\"2024-01-31T08:00:00Z\",\"unit\":\"pump 2\"}");
    }

    @Test
    void singleColumnIsNotSplitAtItsSpacesOrMarks() throws IOException {
        assertThat(sketch("sample.csv", "at\n" + "2024-01-31 08:00\n".repeat(30))
                        .lines())
                .containsOnly("{\"at\":\"2024-01-31T08:00:00Z\"}");
    }

    @Test
    void numbersThatMayBeMisreadDrawAComment() throws IOException {
        Sketched sketched = sketch("sample.csv", "a;b;c;d\n1,5;2.5;1,360;1\n1,5;2.5;955;2\n1,5;2.5;1,292;(3)\n");
        assertThat(sketched.lines()).startsWith("{\"a\":1.5,\"b\":2.5,\"c\":1.36,\"d\":\"1\"}");
        assertThat(sketched.yaml()).contains("\"1,360\" is read as a fraction", "since \"(3)\" is not a number");
    }

    @Test
    void proseIsReadAsLines() throws IOException {
        assertThat(sketch("gateway.log", "link up\nlink down, will retry\n").lines())
                .containsExactly("{\"payload\":\"link up\"}", "{\"payload\":\"link down, will retry\"}");
    }

    @Test
    void whatIsNoSampleGetsAMessage() {
        assertThatThrownBy(() -> Sketched.of(folder.resolve("absent"), folder))
                .hasMessageStartingWith("there is no file");
        assertThatThrownBy(() -> Sketched.of(folder, folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> sketch("a.csv", "\n")).hasMessageContaining("is empty");
        assertThatThrownBy(() -> sketch("a.xlsx", "PK\3\4\0\0\0")).hasMessageContaining("is not text");
        assertThatThrownBy(() -> sketch("a.json", "[1, 2]")).hasMessageContaining("holds no JSON object");
    }

    private Sketched sketch(String name, String text) throws IOException {
        return Sketched.of(Files.writeString(folder.resolve(name), text), folder);
    }
}
