package fogline.engine.format;

/**
 * A format's rule for where records end. By default a record is a line.
 *
 * <p>{@link #last} and {@link #skip} together are shown each byte of a stream once, in order, by one thread, so a rule
 * may keep state such as "inside quotes". The byte after a CR can always be looked at, even if it lies at {@code to}.
 */
public interface RecordEnds {
    RecordEnds LINES = new RecordEnds() {};

    /** The position just after the last record that ends in these new bytes, or -1 if none does. */
    default int last(byte[] bytes, int from, int to) {
        for (int position = to - 1; position >= from; position--) {
            if (Lines.endsAt(bytes, position)) {
                return position + 1;
            }
        }
        return -1;
    }

    /**
     * Passes over the rest of a record that is too long.
     *
     * @return where reading starts again, with the rule as it is between records; or -1 if not in these bytes
     */
    default int skip(byte[] bytes, int from, int to) {
        for (int position = from; position < to; position++) {
            if (Lines.endsAt(bytes, position)) {
                return position + 1;
            }
        }
        return -1;
    }

    /** Where the text of the record at {@code start} ends, without its line break. Any thread may ask, at any time. */
    default int endOfRecord(byte[] bytes, int start, int to) {
        return Lines.nextBreak(bytes, start, to);
    }
}
