package fogline.engine.format.mjpeg;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.engine.format.Chunker;
import fogline.engine.format.text.BytesFormat;
import java.util.List;

/** The {@code mjpeg} format. Once it is cut out, a frame is read and written as {@code bytes} are. */
@AutoService(Format.class)
public final class MjpegFormat implements Format {
    public static final String NAME = "mjpeg";

    private final Format bytes = new BytesFormat();

    @Override
    public Declaration reading() {
        return Declaration.of(NAME, """
                        One record for each JPEG frame, with it in the bytes field `payload`. The frames follow each \
                        other directly, or are the parts of a camera's `multipart/x-mixed-replace` stream. A frame that \
                        is cut short or damaged is a reject. It needs no `fields`; declare them to add metadata. In a \
                        file, `$key` is the frame's number, from 1.\
                        """)
                .withExample("read: {uri: \"http://camera.local/video\", format: mjpeg}")
                .takes(Chunker.MAX_RECORD);
    }

    @Override
    public Declaration writing() {
        return Declaration.of(NAME, "Each record's `payload` field, or else its only field, one frame after another.")
                .withExample("write: \"clips/{camera}.mjpeg\"");
    }

    @Override
    public List<String> extensions() {
        return List.of("mjpeg", "mjpg");
    }

    @Override
    public Decoding decoding(Options options, List<DeclaredField> fields) {
        return new MjpegDecoding(bytes.decoding(options, fields), options.get(Chunker.MAX_RECORD));
    }

    @Override
    public Encoding encoding(Options options, Schema schema) {
        return bytes.encoding(options, schema);
    }
}
