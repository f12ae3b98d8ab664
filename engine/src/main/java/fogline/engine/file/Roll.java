package fogline.engine.file;

import fogline.api.data.Names;
import fogline.api.data.Values;
import fogline.api.option.FlowException;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.state.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * When a sink goes on to its next file. Such files are parts, numbered from 1.
 *
 * @param bytes the most that a part may hold, before packing
 * @param nanos the length of the periods of the clock, no two of which share a part
 */
record Roll(long bytes, long nanos) {
    static final Roll NEVER = new Roll(Long.MAX_VALUE, Long.MAX_VALUE);

    static final Shape<Roll> SHAPE = Shapes.listOf(
                    Shapes.SCALAR.map(Roll::limit).named("size or duration"))
            .map(limits -> limits.stream().reduce(NEVER, Roll::sooner));

    private static final int DIGITS = 8;

    boolean isOn() {
        return bytes != NEVER.bytes || nanos != NEVER.nanos;
    }

    /** Whether the clock has left the period of this time, in nanoseconds since the epoch. */
    boolean isOver(long begun) {
        return begun / nanos != Values.now() / nanos;
    }

    /** The file of a part. The number comes before the extension, and has a fixed width so that names sort. */
    Path file(Path path, long part) {
        if (!isOn()) {
            return path;
        }
        String name = path.getFileName().toString();
        int extension = extensionOf(name);
        String number = Long.toString(part);
        String padding = "0".repeat(Math.max(0, DIGITS - number.length()));
        return path.resolveSibling(name.substring(0, extension) + "-" + padding + number + name.substring(extension));
    }

    /** The same name, with 0 in place of its part's number. */
    Path asPartZero(Path file) {
        String number = "-\\d{" + DIGITS + ",}(?=(\\.[^.]*)?(?i:\\.gz)?$)";
        return isOn()
                ? file.resolveSibling(file.getFileName().toString().replaceFirst(number, "-" + "0".repeat(DIGITS)))
                : file;
    }

    /** How many bytes a part's number adds to its name. */
    int addedToName() {
        return isOn() ? 1 + DIGITS : 0;
    }

    /** The numbers of the parts that are there, in order. */
    List<Long> parts(Path path) throws IOException {
        Path folder = path.toAbsolutePath().resolveSibling("");
        if (!isOn() || !Files.isDirectory(folder)) {
            return List.of();
        }
        String name = path.getFileName().toString();
        int extension = extensionOf(name);
        Pattern part = Pattern.compile(Pattern.quote(name.substring(0, extension)) + "-(\\d{" + DIGITS + "}|[1-9]\\d{"
                + DIGITS + ",17})" + Pattern.quote(name.substring(extension)));
        return Folders.numbers(folder, part);
    }

    private static int extensionOf(String name) {
        int end = Gzip.plain(name).length();
        int dot = name.lastIndexOf('.', end - 1);
        return dot > 0 ? dot : end;
    }

    private static Roll limit(Scalar written) {
        if (Names.fold(written.text()).endsWith("b")) {
            return new Roll(Quantities.SIZE.read(written), Long.MAX_VALUE);
        }
        try {
            return new Roll(Long.MAX_VALUE, Quantities.POSITIVE_DURATION.read(written));
        } catch (FlowException notADuration) {
            throw written.mistake(written + " is neither a size, such as 100MiB, nor a duration, such as 1h.");
        }
    }

    private Roll sooner(Roll other) {
        return new Roll(Math.min(bytes, other.bytes), Math.min(nanos, other.nanos));
    }
}
