package fogline.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The lines of a run's JSON Lines and CSV files, in any order, for output that is too varied or too large for an {@link Answer}. */
public record Digest(long lines, long sum) {
    /** The last digits of these depend on the order of adding. */
    private static final Pattern LONG_FRACTION = Pattern.compile("\\.\\d{7,}");

    public static Digest of(Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> tree = Files.walk(folder)) {
            files = tree.filter(file -> file.toString().matches(".*\\.(jsonl|csv)"))
                    .toList();
        }
        long count = 0;
        long sum = 0;
        for (Path file : files) {
            try (Stream<String> lines = Files.lines(file)) {
                for (Iterator<String> each = lines.iterator(); each.hasNext(); count++) {
                    CRC32 checksum = new CRC32();
                    checksum.update(
                            LONG_FRACTION.matcher(each.next()).replaceAll("").getBytes(UTF_8));
                    sum += checksum.getValue();
                }
            }
        }
        return new Digest(count, sum);
    }
}
