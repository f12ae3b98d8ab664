package fogline.api.io;

import fogline.api.data.Schema;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import java.util.List;

/** A way of writing records as bytes. Implementations are found by {@link java.util.ServiceLoader}. */
public interface Format {
    /** Its name, and the options that it adds to {@code read}. */
    Declaration reading();

    /** Its name, and the options that it adds to {@code write}. */
    Declaration writing();

    /** The file extensions that stand for it, in lower case and without the dot. */
    List<String> extensions();

    /**
     * Checks how a source is to be read. It opens nothing.
     *
     * @param fields what the flow declares, perhaps nothing
     * @throws fogline.api.option.FlowException if the options or the fields do not suit the format
     */
    Decoding decoding(Options options, List<DeclaredField> fields);

    /** The same, for a source that can be looked at. Only a format that lacks its fields otherwise may do so. */
    default Decoding decoding(Options options, List<DeclaredField> fields, Preview preview) {
        return decoding(options, fields);
    }

    /**
     * Checks how a sink is to be written.
     *
     * @throws fogline.api.option.FlowException if the options or the fields do not suit the format
     */
    Encoding encoding(Options options, Schema schema);
}
