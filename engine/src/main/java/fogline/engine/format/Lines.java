package fogline.engine.format;

import fogline.engine.value.Words;

/** Finds lines in bytes. A line ends at LF, at CR LF, or at a CR alone. */
public final class Lines {
    private Lines() {}

    public static boolean isBreak(byte value) {
        return value == '\n' || value == '\r';
    }

    /** Whether this is the last byte of a line break. It looks at the byte after a CR. */
    public static boolean endsAt(byte[] bytes, int position) {
        return bytes[position] == '\n' || (bytes[position] == '\r' && bytes[position + 1] != '\n');
    }

    /** Where the first line break starts, or else {@code to}. */
    public static int nextBreak(byte[] bytes, int from, int to) {
        int position = from;
        while (position < to && !isBreak(bytes[position])) {
            position++;
        }
        return position;
    }

    public static int count(byte[] bytes, int from, int to) {
        int count = 0;
        int position = from;
        for (; position + Long.BYTES <= to; position += Long.BYTES) {
            long word = Words.at(bytes, position);
            long lowBytes = Words.below('\r' + 1, word);
            for (; lowBytes != 0; lowBytes &= lowBytes - 1) {
                count += endsAt(bytes, position + Words.firstSet(lowBytes)) ? 1 : 0;
            }
        }
        for (; position < to; position++) {
            if (endsAt(bytes, position)) {
                count++;
            }
        }
        return count;
    }
}
