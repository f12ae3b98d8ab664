package fogline.engine.format.json;

import fogline.engine.format.Chunk;
import fogline.engine.format.Messages;
import fogline.engine.value.BadValue;

/** Reads messages that each hold an object, a list of objects or several of these, in any layout. */
final class MessageReader {
    private final Chunk chunk;
    private final RecordReader records;
    private DocumentEnds gaps = new DocumentEnds(0);

    MessageReader(Chunk chunk, RecordReader records) {
        this.chunk = chunk;
        this.records = records;
    }

    void read(Messages messages) {
        for (int index = 0; index < messages.count(); index++) {
            readMessage(messages.startOfText(index), messages.end(index));
        }
    }

    private void readMessage(int start, int end) {
        byte[] bytes = chunk.bytes();
        int position = start;
        int endOfRejected = -1;
        while (position < end) {
            try {
                if (gaps.passesGap(bytes[position])) {
                    position++;
                } else {
                    position = records.scan(position);
                    records.accept();
                }
            } catch (BadValue failure) {
                position = DocumentSource.rejectRecord(bytes, position, end, gaps, records);
                endOfRejected = position;
            }
        }
        if (gaps.outerArrays() > 0) {
            gaps = new DocumentEnds(0);
            // A last record that is cut short has been rejected already, which says as much.
            if (endOfRejected != end) {
                records.reject(end, end, new BadValue(DocumentSource.UNCLOSED_ARRAY));
            }
        }
    }
}
