package fogline.connectors.avro;

import fogline.api.io.Decoding;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import java.util.ArrayList;
import java.util.List;

/** Gathers records as JSON, and hands them on a batch at a time. For one piece. */
final class Records {
    private static final int BATCH_BYTES = 256 << 10;

    private final Decoding json;
    private final ReadContext context;
    private final Piece.Decoded into;
    private final List<Message> gathered = new ArrayList<>();
    private long bytes;

    Records(Decoding json, ReadContext context, Piece.Decoded into) {
        this.json = json;
        this.context = context;
        this.into = into;
    }

    /** Takes a message whose payload is one JSON object. */
    void add(Message record) {
        gathered.add(record);
        bytes += record.payload().length;
        if (bytes >= BATCH_BYTES) {
            flush();
        }
    }

    void flush() {
        if (!gathered.isEmpty()) {
            json.messages(List.copyOf(gathered), context).decode(into);
            gathered.clear();
            bytes = 0;
        }
    }
}
