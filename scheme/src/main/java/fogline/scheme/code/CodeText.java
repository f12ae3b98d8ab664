package fogline.scheme.code;

import java.util.regex.Pattern;

/** Tells code from the strings and comments in it. Java and C++ write those alike. */
public final class CodeText {
    private CodeText() {}

    /** The line with each character of its strings as an underscore, and without its comment. */
    public static String masked(String line) {
        StringBuilder masked = new StringBuilder();
        char quote = 0;
        boolean escaped = false;
        for (int at = 0; at < line.length() && (quote != 0 || !line.startsWith("//", at)); at++) {
            char letter = line.charAt(at);
            boolean closes = letter == quote && !escaped;
            masked.append(quote == 0 || closes ? letter : '_');
            escaped = quote != 0 && letter == '\\' && !escaped;
            quote = closes ? 0 : quote == 0 && (letter == '"' || letter == '\'') ? letter : quote;
        }
        return masked.toString();
    }

    /** Whether code uses this name by itself, and not as a member or a part of another. */
    public static boolean mentions(String maskedCode, String name) {
        return maskedCode.contains(name)
                && Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "(?!\\w)")
                        .matcher(maskedCode)
                        .find();
    }
}
