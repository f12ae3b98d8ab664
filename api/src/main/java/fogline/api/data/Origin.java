package fogline.api.data;

/** Leads from rows back to the input that they were read from, so that a reject can show it whole. */
public record Origin(Text text, int[] marks) {
    /** A stretch of input. A mark is whatever it needs to find a record in itself, such as an offset. */
    public interface Text {
        /** The record's place, such as {@code readings.csv:12}. */
        String where(int mark);

        /** The record as it arrived. */
        byte[] record(int mark);

        long bytesHeld();
    }

    Origin take(int[] rows, int count) {
        int[] taken = new int[count];
        for (int i = 0; i < count; i++) {
            taken[i] = marks[rows[i]];
        }
        return new Origin(text, taken);
    }
}
