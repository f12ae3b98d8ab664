package fogline.engine.format.csv;

import fogline.engine.value.Words;

/**
 * The rules of quoting, by which both records and cells are cut.
 *
 * <p>A quote opens a cell only at its start; elsewhere it is text, as in {@code 5" pipe}. A cell that is not closed
 * properly spoils just the line that it starts on, so that a stray quote cannot swallow the records after it.
 */
final class Quotes {
    static final byte QUOTE = '"';

    private Quotes() {}

    /** The position of the next quote, or else {@code to}. The bytes are padded as a {@link Chunk}'s are. */
    static int next(byte[] bytes, int from, int to) {
        for (int position = from; position < to; position += Long.BYTES) {
            long quotes = Words.below(1, Words.at(bytes, position) ^ (QUOTE * Words.EACH));
            if (quotes != 0) {
                return Math.min(to, position + Words.firstSet(quotes));
            }
        }
        return to;
    }

    /** The position of the first quote after this opening one that is not doubled, or else {@code to}. */
    static int closing(byte[] bytes, int opening, int to) {
        int position = next(bytes, opening + 1, to);
        while (position + 1 < to && bytes[position + 1] == QUOTE) {
            position = next(bytes, position + 2, to);
        }
        return position;
    }

    /** Whether only padding lies between this quote and the start of its cell. The bytes start with a record. */
    static boolean opensCell(byte[] bytes, int quote, Separator separator) {
        int position = quote - 1;
        while (position >= 0 && !separator.endsCell(bytes[position]) && separator.pads(bytes[position])) {
            position--;
        }
        return separator.allowsQuotes() && (position < 0 || separator.endsCell(bytes[position]));
    }

    /** Where the cell with this closing quote ends; -1 if other text follows the quote. */
    static int endOfCell(byte[] bytes, int closing, int to, Separator separator) {
        int end = separator.isWhitespace() ? closing + 1 : separator.skipPadding(bytes, closing + 1, to);
        return end == to || separator.endsCell(bytes[end]) ? end : -1;
    }
}
