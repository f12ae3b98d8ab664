package fogline.connectors.http;

import fogline.api.data.Batch;
import fogline.api.io.Encoding;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Records that are posted together.
 *
 * @param first the number of the first of them in the sink's stream
 * @param batches none of them empty
 */
record Request(long first, List<Batch> batches) {
    int size() {
        return batches.stream().mapToInt(Batch::size).sum();
    }

    long end() {
        return first + size();
    }

    /** Those of its records whose numbers are from {@code from} up to {@code to}. */
    Request slice(long from, long to) {
        List<Batch> kept = new ArrayList<>();
        long start = first;
        for (Batch batch : batches) {
            long low = Math.max(from - start, 0);
            long high = Math.min(to - start, batch.size());
            if (low < high) {
                kept.add(batch.slice((int) low, (int) high));
            }
            start += batch.size();
        }
        return new Request(Math.max(from, first), kept);
    }

    byte[] body(Encoding encoding) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes(encoding.header());
        for (int index = 0; index < batches.size(); index++) {
            if (index > 0) {
                body.writeBytes(encoding.separator());
            }
            ByteBuffer bytes = encoding.encode(batches.get(index));
            byte[] copy = new byte[bytes.remaining()];
            bytes.get(copy);
            body.writeBytes(copy);
        }
        body.writeBytes(encoding.footer());
        return body.toByteArray();
    }
}
