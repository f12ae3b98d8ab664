package fogline.engine.format.json;

import static java.util.Objects.requireNonNull;

import fogline.api.data.ColumnBuilder;
import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.engine.format.Chunk;
import fogline.engine.format.FieldReader;
import fogline.engine.format.JsonStrings;
import fogline.engine.format.Metadata;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A declared field, and where in a record its value comes from. */
final class JsonField {
    private static final int LONGEST_FAULT_KEPT = 256;

    private final FieldReader reader;
    private final Part[] parts;

    /** The kind of value that can be added without looking through the spellings of NULL, if any. */
    private final Type.Kind plain;

    /** A broken sensor sends the same word again and again, and throwing is slow. */
    private volatile @Nullable Fault lastFault;

    /** Hears why a row's value cannot be read. */
    interface Failed {
        void note(int row, String reason);
    }

    private record Fault(byte[] value, String reason) {}

    /** One entry of {@code from}, which is either a path or metadata. */
    private record Part(@Nullable JsonPath path, @Nullable Metadata metadata) {}

    /** Adds the field's paths to the tree. */
    JsonField(DeclaredField field, PathNode root) {
        reader = new FieldReader(field);
        plain = field.nulls().isEmpty() ? field.type().kind() : Type.Kind.NULL;
        parts = new Part[field.from().size()];
        for (int i = 0; i < parts.length; i++) {
            Metadata metadata = Metadata.of(field.from().get(i));
            parts[i] = new Part(metadata == null ? new JsonPath(field.from().get(i), root) : null, metadata);
        }
    }

    Field field() {
        return reader.field().field();
    }

    /** Adds a value for each row. One that cannot be read is NULL, and its reason is noted. */
    void read(Chunk chunk, Spans spans, ColumnBuilder into, Failed failed) {
        JsonPath path = parts.length == 1 ? parts[0].path() : null;
        if (path != null) {
            readValues(path, chunk.bytes(), spans, into, failed);
            return;
        }
        for (int row = 0; row < spans.rows(); row++) {
            try {
                if (parts.length == 1) {
                    reader.readMetadata(requireNonNull(parts[0].metadata()), chunk, spans.mark(row), into);
                } else {
                    readJoined(chunk, spans, row, into);
                }
            } catch (BadValue failure) {
                failed.note(row, reader.reason(failure));
                into.addNull();
            }
        }
    }

    void addWarnings(List<String> warnings) {
        for (Part part : parts) {
            Optional<String> absence =
                    part.path() == null ? Optional.empty() : part.path().absence();
            if (absence.isPresent()) {
                warnings.add(absence.get());
            }
        }
    }

    private void readValues(JsonPath path, byte[] bytes, Spans spans, ColumnBuilder into, Failed failed) {
        long[] found = path.spans(spans);
        PlainValues values = new PlainValues(bytes, found, spans.rows(), path.mayHaveEscapes(spans));
        for (int row = readPlain(values, 0, into); row < spans.rows(); row = readPlain(values, row + 1, into)) {
            if (found[row] == 0) {
                into.addNull();
                continue;
            }
            String failure = readUnusual(bytes, Spans.start(found[row]), Spans.end(found[row]), into);
            if (failure != null) {
                failed.note(row, failure);
                into.addNull();
            }
        }
    }

    /** Gives the first row that it has not read. */
    private int readPlain(PlainValues values, int from, ColumnBuilder into) {
        int before = into.size();
        try {
            return values.read(reader.field(), plain, from, into);
        } catch (BadValue unusual) {
            return from + into.size() - before;
        }
    }

    /** Adds the value, or else gives the reason why not. */
    private @Nullable String readUnusual(byte[] bytes, int start, int end, ColumnBuilder into) {
        Fault known = lastFault;
        if (known != null && Arrays.equals(known.value(), 0, known.value().length, bytes, start, end)) {
            return known.reason();
        }
        try {
            reader.readJson(bytes, start, end, into);
            return null;
        } catch (BadValue failure) {
            String reason = reader.reason(failure);
            lastFault =
                    end - start > LONGEST_FAULT_KEPT ? null : new Fault(Arrays.copyOfRange(bytes, start, end), reason);
            return reason;
        }
    }

    private void readJoined(Chunk chunk, Spans spans, int row, ColumnBuilder into) {
        ByteSink joined = new ByteSink(32);
        for (Part part : parts) {
            byte[] text = part.path() == null
                    ? requireNonNull(part.metadata()).text(reader.field(), chunk, spans.mark(row))
                    : text(chunk.bytes(), part.path().span(spans, row));
            reader.join(text, 0, text.length, joined);
        }
        reader.read(joined.bytes(), 0, joined.size(), into);
    }

    private static byte[] text(byte[] bytes, long span) {
        int start = Spans.start(span);
        if (span == 0 || bytes[start] == 'n') {
            return new byte[0];
        }
        return bytes[start] == '"'
                ? JsonStrings.text(bytes, start, Spans.end(span)).toArray()
                : Arrays.copyOfRange(bytes, start, Spans.end(span));
    }
}
