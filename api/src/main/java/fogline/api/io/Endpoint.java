package fogline.api.io;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Schema;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code read} or {@code write} step says.
 *
 * @param options those of the step, its connector and its format together
 * @param format null if the connector uses none
 */
public record Endpoint(
        Scalar uri, Options options, @Nullable Format format) {
    public Decoding decoding(List<DeclaredField> fields) {
        return requireNonNull(format).decoding(options, fields);
    }

    public Decoding decoding(List<DeclaredField> fields, Preview preview) {
        return requireNonNull(format).decoding(options, fields, preview);
    }

    public Encoding encoding(Schema schema) {
        return requireNonNull(format).encoding(options, schema);
    }
}
