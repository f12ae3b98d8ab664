package fogline.engine.flow;

import static fogline.engine.harness.Flows.mistakes;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.option.Mistake;
import fogline.api.option.Place;
import fogline.engine.yaml.Excerpts;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlowMistakesTest {
    private static final String READ = """
            steps:
              in:
                read: {uri: in.jsonl, fields: {ts: timestamp, device: string, temp: double}}
            """;

    @Test
    void allMistakesComeAtOnceInTheOrderOfTheFile() {
        assertThat(mistakes("""
                nmae: x
                steps:
                  in:
                    read:
                      uri: in.jsonl
                      fields: {ts: timestmap, temp: double}
                      latness: 5s
                  hot:
                    filter: tmep > 60
                  minute:
                    window: {size: 1 minute, compute: {n: count(*)}}
                  out:
                    wirte: out.jsonl
                """))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("1:1:").endsWith("Did you mean \"name\"?"),
                        line -> assertThat(line).startsWith("6:20:").endsWith("Did you mean \"timestamp\"?"),
                        line -> assertThat(line).startsWith("7:7:").endsWith("Did you mean \"lateness\"?"),
                        line -> assertThat(line)
                                .isEqualTo("9:13: step \"hot\" has no field \"tmep\". Did you mean \"temp\"?"),
                        line -> assertThat(line).startsWith("11:20:").contains("not a duration"),
                        line -> assertThat(line).startsWith("13:5:").endsWith("Did you mean \"write\"?"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            out: {write: {uri: ${OUT}}}                      | Add quotes around the value
            out: {write: a.jsonl, write: b.jsonl}            | "write" is repeated
            a: {select: {x: round(temp, 1)}}                 | add quotes
            a: {read: {uri: a, fields: {v: {type: double, nulls: [-200,0]}}}} | a number with a decimal comma
            a: {filter: !ok }                                | write NOT
            a: {filter: temp > 1, select: [temp]}            | Give "select" a step of its own
            a: {filter: temp > 1, from: inn}                 | Did you mean "in"?
            a: {filter: temp > 1, from: a}                   | in a cycle: a from a
            a: {filter: temp > 1, from: in.hot}              | has no branch "hot"
            a: {filter: temp > 1, from: [in, in]}            | listed twice
            a: {filter: temp > 1, size: 1m}                  | indent it below
            a: {}                                            | needs a verb
            a: {window: {size: 1m, compute: {n: count(*)}}}  | needs event time
            a: {write: "kafak://host/topic"}                 | no connector for "kafak:"
            a: {write: "simulate:"}                          | cannot write "simulate:"
            a: {write: {uri: a, format: cvs}}                | Did you mean "csv"?
            a: {write: {uri: a.jsonl, separator: ";"}}       | no option "separator"
            a: {write: {uri: a.json, if_exists: append}}     | cannot be appended to
            a: {write: "out/{devcie}.csv"}                   | Did you mean "device"?
            a: {write: "${MISSING_VARIABLE}"}                | MISSING_VARIABLE has no value
            a: {write: "${MISSING_PASSWORD}"}                | MISSING_PASSWORD has no value. Set it in the environment.
            a: {filter: "temp > ${MISSING_VARIABLE}"}        | MISSING_VARIABLE has no value
            a: {read: {uri: a.csv, fields: {t: {type: timestamp, pattern: dd/mm/yyyy}}}} | MM the month
            a: {read: {uri: a.csv, fields: {t: {type: timestamp, pattern: yyyyyyyyyyy}}}} | yyyy is the year
            a: {read: {uri: a.csv, fields: {t: {type: timestamp, pattern: pHmm}}}} | padded with p
            a: {write: "broker:1883/topic"}                  | without its scheme
            a: {write: *other}                                 | as an alias
            a: {write: "open}                                | never closed
            """)
    void oneSlipDrawsOneMessage(String step, String message) {
        assertThat(mistakes(READ + "  " + step + "\n"))
                .singleElement()
                .asString()
                .startsWith("4:")
                .contains(message);
    }

    @Test
    void aRouteIsReadByItsBranches() {
        assertThat(mistakes(READ + "  r: {route: {hot: temp > 1, rest: true}}\n  out: {write: o.jsonl}"))
                .singleElement()
                .asString()
                .contains("as in \"from: r.hot\"");
    }

    @Test
    void aSinkFeedsNothing() {
        assertThat(mistakes(READ + "  a: {write: a.jsonl}\n  b: {write: b.jsonl}"))
                .singleElement()
                .asString()
                .contains("\"from: in\"");
    }

    @Test
    void twoSinksCannotShareAFile() {
        assertThat(mistakes(READ + "  a: {write: a.jsonl}\n  b: {write: ./a.jsonl, from: in}"))
                .singleElement()
                .asString()
                .contains("writes this file too");
    }

    @Test
    void aLongNeedsAUnitToServeAsTime() {
        assertThat(mistakes("steps: {in: {read: {uri: a.csv, fields: {t: long}, time: t}}}"))
                .singleElement()
                .asString()
                .contains("unit: ms");
    }

    @Test
    void aFilledVariableStaysOutOfMessages() {
        assertThat(mistakes(
                        READ
                                + "  a: {window: {size: \"${SECRET}\", compute: {n: count(*)}}}\n  b: {from: in, write: {uri: a, format: \"${SECRET}\"}}",
                        "SECRET",
                        "hunter2"))
                .isNotEmpty()
                .noneMatch(message -> message.contains("hunter2"));
    }

    @Test
    void deepNestingAndAliasBombsAreRefused() {
        assertThat(mistakes("[".repeat(100_000))).singleElement().asString().contains("more than 64 deep");
        StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
        for (int i = 1; i < 40; i++) {
            bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThat(mistakes(bomb.toString())).singleElement().asString().contains("million values");
    }

    @Test
    void noDamageToAFlowGivesAnythingButMistakes() {
        String flow = READ + """
                  r: {route: {hot: temp > 60, rest: true}}
                  c: {from: [r.hot, r.rest], changes: {by: [device], watch: [temp], deadband: 0.5}}
                  l: {lookup: {uri: t.csv, fields: {device: string, line: long}, by: device}}
                  out:
                    write: {uri: "${OUT:-o/{device}.csv}", if_exists: replace}
                tests: [{name: a, given: {in: [{temp: 1}]}, expect: {}}]
                """;
        assertThat(mistakes(flow)).isEmpty();
        SplittableRandom random = new SplittableRandom(7);
        String letters = "{}[]:,\"'$&*!#-. \n\tax0\0";
        int refused = 0;
        for (int round = 0; round < 2_000; round++) {
            int at = random.nextInt(flow.length());
            String rest = flow.substring(Math.min(flow.length(), at + random.nextInt(4)));
            refused += mistakes(flow.substring(0, at) + letters.charAt(random.nextInt(letters.length())) + rest)
                            .isEmpty()
                    ? 0
                    : 1;
        }
        assertThat(refused).isGreaterThan(1_500);
    }

    @Test
    void aMistakeIsShownBesideItsLine() {
        Mistake mistake = new Mistake(new Place("flow.yaml", 2, 13, 4), "no such field.");
        assertThat(Excerpts.show(List.of(mistake), "  hot:\n    filter: tmep > 60\n"))
                .isEqualTo("""
                flow.yaml:2:13: no such field.
                    filter: tmep > 60
                            ^^^^
                """);
    }

    @Test
    void aPasswordOfSeveralLinesIsNotShown() {
        Mistake mistake = new Mistake(new Place("flow.yaml", 3, 3, 1), "wrong.");
        assertThat(Excerpts.show(List.of(mistake), "password: |\n  first\n  Hunter2\nuser: u\n"))
                .contains("*******")
                .doesNotContain("Hunter");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{user: u, password: Hunter2, retian: true}",
                "{password: \"a, Hunter2\"}",
                "mqt://u:Hunter@2@host/topic",
                "jdbc:postgresql://h/db?password=Hunter2&a=b",
                "password: a,Hunter2&Hunter",
                "password: a: b,Hunter2",
                "headers: {X-Auth: Hunter2}",
                "env: {DB_PASS: Hunter2}",
                "env: {DB_PASS: @Hunter2",
                "{Authorization: Bearer Hunter2}"
            })
    void aPasswordThatIsWrittenOutIsNotShown(String line) {
        String shown = Excerpts.show(List.of(new Mistake(new Place("flow.yaml", 1, 1, 1), "wrong.")), line);
        assertThat(shown).doesNotContain("Hunter").contains("*******");
        assertThat(shown.lines().toList().get(1)).hasSize(4 + line.length());
    }
}
