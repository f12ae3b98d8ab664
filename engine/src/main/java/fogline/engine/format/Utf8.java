package fogline.engine.format;

import fogline.engine.value.Words;

/** Checks that bytes are UTF-8: no overlong form, no surrogate, nothing past U+10FFFF. */
public final class Utf8 {
    private Utf8() {}

    public static boolean isValid(byte[] bytes, int from, int to) {
        int position = from;
        while (position >= 0 && position < to) {
            if (position + Long.BYTES <= to && (Words.at(bytes, position) & Words.HIGH_BITS) == 0) {
                position += Long.BYTES;
            } else {
                position = bytes[position] >= 0 ? position + 1 : endOfCharacter(bytes, position, to);
            }
        }
        return position >= 0;
    }

    /** Where the character that starts with this byte above ASCII ends, or -1 if it is not valid. */
    static int endOfCharacter(byte[] bytes, int start, int to) {
        int lead = bytes[start] & 0xFF;
        int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        if (lead < 0xC2 || lead > 0xF4 || start + length > to) {
            return -1;
        }
        int second = bytes[start + 1] & 0xFF;
        int lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        int highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        boolean valid = second >= lowest && second <= highest;
        for (int position = start + 2; position < start + length; position++) {
            valid &= (bytes[position] & 0xC0) == 0x80;
        }
        return valid ? start + length : -1;
    }
}
