package fogline.engine.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.engine.flow.FlowFuzz;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Any text is a mistake, or an expression that gives each row a value or a reason. No YAML is in the way here. */
public final class ExpressionFuzz {
    private static final Batch ROWS = Samples.batch(1);

    private ExpressionFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String sql = new String(input, UTF_8);
        Evaluation.of(sql, ROWS);
        FlowFuzz.check("""
                steps:
                  in: {read: {uri: in.jsonl, time: t, fields: {t: timestamp, i: long, x: double, s: string, p: boolean}}}
                  sums: {window: {size: 1m, compute: {sum: '%s'}}}
                  out: {write: out.jsonl}
                """.formatted(sql.replace("'", "''")));
    }

    /** Writes random expressions and aggregates as seeds, and prints the words of the reference. */
    public static void main(String[] arguments) throws IOException {
        RandomSql random = new RandomSql(1);
        for (int i = 0; i < 400; i++) {
            Files.writeString(Path.of(arguments[1], "seed-" + i), random.next().ours());
        }
        for (String word : FlowFuzz.words(Path.of(arguments[0]))) {
            System.out.println(word);
            if (word.matches("\\w+\\(.*")) {
                String name = word.substring(0, word.indexOf('('));
                System.out.println(name + "(");
                Files.writeString(Path.of(arguments[1], "seed-" + name), name + "(x)");
                Files.writeString(Path.of(arguments[1], "seed-2-" + name), name + "(x, 0.5)");
            }
        }
    }
}
