package fogline.cli;

/** Words that a user can paste into a shell. */
final class ShellWords {
    private ShellWords() {}

    static String quoted(String word) {
        return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
