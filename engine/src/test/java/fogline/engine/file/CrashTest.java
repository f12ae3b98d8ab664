package fogline.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run that crashes again and again gives the same files as one that never does. */
class CrashTest {
    private static final int RECORDS = 9_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "jsonl    | uri: out/all.jsonl",
                "csv      | uri: out/all.json",
                "json     | uri: out/all.csv.gz",
                "csv.gz   | uri: 'out/{k}.json.gz'",
                "jsonl.gz | uri: out/old.csv, if_exists: append",
                "json.gz  | uri: out/old.csv, if_exists: replace",
                "csv      | uri: 'out/{k}.json', roll: 30KiB",
                "jsonl    | uri: out/all.csv.gz, roll: 40KiB"
            })
    void crashesChangeNothing(String extension, String write) throws IOException {
        String flow = """
                rejects: out/rejects.jsonl
                steps:
                  in:
                    read:
                      uri: in/*.%s
                      max_record: 2KiB
                      fields: {n: long, k: string}
                  out: {write: {%s}}
                """.formatted(extension, write);
        prepare(extension);
        Running.toEnd(folder, flow);
        Map<String, String> expected = outputs();
        assertThat(expected.get("rejects.jsonl")).hasLineCount(RECORDS / 100);

        SplittableRandom random = new SplittableRandom(flow.hashCode());
        prepare(extension);
        boolean finished = false;
        int crashes = -1;
        while (!finished) {
            Running running = new Running(folder, flow, Duration.ofNanos(random.nextLong(1, 3_000_000)));
            try (running) {
                long moment = running.counts().written() + random.nextInt(Math.max(1, crashes) * RECORDS / 12);
                running.untilWritten(moment);
                if (random.nextInt(3) == 0) {
                    running.stop();
                }
            }
            finished = running.hasFinished();
            crashes++;
            if (!finished) {
                tearLastWrites();
            }
        }
        assertThat(outputs()).isEqualTo(expected);
    }

    /** A real crash may come in the middle of a write. */
    private void tearLastWrites() throws IOException {
        Map<String, Path> lastOfSeries = new HashMap<>();
        for (Path file : files()) {
            lastOfSeries.put(file.getFileName().toString().replaceAll("-\\d+", ""), file);
        }
        lastOfSeries.remove("old.csv");
        for (Path file : lastOfSeries.values()) {
            Files.writeString(file, "{\"torn", StandardOpenOption.APPEND);
        }
    }

    private void prepare(String extension) throws IOException {
        for (Path file : files()) {
            Files.delete(file);
        }
        Files.writeString(Files.createDirectories(folder.resolve("out")).resolve("old.csv"), "n,k\n0,old");
        Files.createDirectories(folder.resolve("in"));
        for (int file = 0; file < 3; file++) {
            String name = "in/" + file + "." + extension;
            try (OutputStream out = Gzip.packing(name, Files.newOutputStream(folder.resolve(name)))) {
                out.write(input(Gzip.plain(extension), file * RECORDS / 3).getBytes(UTF_8));
            }
        }
    }

    /** Every hundredth record is a reject, some of them for their length. */
    private static String input(String format, int first) {
        StringJoiner text = switch (format) {
            case "csv" -> new StringJoiner("\r\n", "\uFEFFexported today\r\nk;n;rest\r\n", "\r\n");
            case "json" -> new StringJoiner(",\n", "[\n", "]");
            default -> new StringJoiner("\n");
        };
        for (int n = first; n < first + RECORDS / 3; n++) {
            String number = n % 200 == 50 ? "\"x\"" : Integer.toString(n);
            String rest = n % 200 == 150 ? "y".repeat(5000) : "";
            text.add(
                    format.equals("csv")
                            ? "k" + n / 1000 + ";" + number + ";" + (rest.isEmpty() ? "\"two\nlines\"" : rest)
                            : "{\"k\": \"k" + n / 1000 + "\", \"n\": " + number + ", \"rest\": \"" + rest + "\"}");
        }
        return text.toString();
    }

    private Map<String, String> outputs() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (Path file : files()) {
            try (InputStream in = Gzip.unpacking(file.toString(), Files.newInputStream(file))) {
                contents.put(file.getFileName().toString(), new String(in.readAllBytes(), UTF_8));
            }
        }
        return contents;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(Files.createDirectories(folder.resolve("out")))) {
            return files.sorted().toList();
        }
    }
}
