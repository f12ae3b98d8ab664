package fogline.api.io;

import fogline.api.data.Schema;
import java.util.BitSet;

/**
 * What a source is told as it opens.
 *
 * @param schema the schema to give its batches
 * @param used the fields that the flow uses. The others may be left as a {@link fogline.api.data.NullColumn}
 */
public record ReadContext(Schema schema, BitSet used) {}
