package fogline.api.io;

import fogline.api.data.Schema;
import java.nio.file.Path;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What a source is told as it opens.
 *
 * @param schema the schema to give its batches
 * @param used the fields that the flow uses. The others may be left as a {@link fogline.api.data.NullColumn}
 * @param folder the source's own part of the state folder, which may not exist yet
 * @param position where to go on, as a {@link Piece#position} gave it; null to start afresh
 */
public record ReadContext(Schema schema, BitSet used, Path folder, byte @Nullable [] position, Reporter reporter) {
    /** For reading something once, outside the flow's checkpoints. */
    public ReadContext(Schema schema, BitSet used) {
        this(schema, used, Path.of(""), null, Reporter.SILENT);
    }

    public ReadContext at(byte @Nullable [] other) {
        return new ReadContext(schema, used, folder, other, reporter);
    }
}
