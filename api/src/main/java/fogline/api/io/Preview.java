package fogline.api.io;

import java.io.IOException;
import java.io.InputStream;

/** A look at a source's first stream while the flow is checked, for a format whose data names its own fields. */
public interface Preview {
    /** For a source that cannot be read twice. */
    Preview NONE = () -> {
        throw new IOException("this source cannot be read before the flow starts");
    };

    /** The stream from its start. The caller closes it. */
    InputStream open() throws IOException;
}
