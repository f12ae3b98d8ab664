package fogline.engine.format;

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
        for (int position = from; position < to; position++) {
            if (bytes[position] <= '\r' && endsAt(bytes, position)) {
                count++;
            }
        }
        return count;
    }
}
