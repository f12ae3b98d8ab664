package fogline.scheme.compile;

/** Words for an exception in a scheme. */
public final class Thrown {
    private static final int LONGEST = 1_000;

    private Thrown() {}

    /** Takes what {@link Throwable#toString} gives. "Fail" brings its own words. */
    public static String inWords(String exception) {
        String words = exception
                .strip()
                .replaceFirst("^java\\.lang\\.IllegalStateException: ", "")
                .replaceFirst("^java\\.lang\\.StackOverflowError", "methods call each other too deeply, or without end")
                .replaceFirst("^(java\\.lang\\.ArithmeticException: )?/ by zero", "a whole number is divided by zero")
                .replaceFirst("^java(\\.[a-z]+)+\\.(?=[A-Z])", "");
        return "the scheme failed: "
                + words.substring(0, Math.min(words.length(), LONGEST)).replaceFirst("\\.$", "") + ".";
    }
}
