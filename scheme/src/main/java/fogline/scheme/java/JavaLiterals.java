package fogline.scheme.java;

import fogline.scheme.code.Code;
import fogline.scheme.code.CodeText;
import java.util.HexFormat;

/** Java 17's compiler reads a file in the system's encoding, so a string means the same everywhere only if it is written in ASCII. */
final class JavaLiterals {
    private static final char LAST_ASCII = 127;

    private JavaLiterals() {}

    /** Escapes what is beyond ASCII in strings and characters. Names and comments stay readable. */
    static Code inAscii(Code code) {
        return new Code(code.lines().stream()
                .map(line -> new Code.Line(inAscii(line.text()), line.origin()))
                .toList());
    }

    private static String inAscii(String line) {
        StringBuilder written = new StringBuilder();
        String masked = CodeText.masked(line);
        for (int at = 0; at < line.length(); at++) {
            char letter = line.charAt(at);
            if (letter > LAST_ASCII && masked.startsWith("_", at)) {
                written.append('\\').append('u').append(HexFormat.of().toHexDigits(letter));
            } else {
                written.append(letter);
            }
        }
        return written.toString();
    }
}
