package fogline.engine.text;

/** Undoes what spreadsheets and web pages put in the place of plain characters. */
public final class Typography {
    private Typography() {}

    /** The text with ordinary spaces and minus signs, and without the marks that have no width. */
    public static String plain(String text) {
        return text.replace('\u00A0', ' ')
                .replace('\u202F', ' ')
                .replace('\u2212', '-')
                .replace("\u200B", "")
                .replace("\uFEFF", "");
    }
}
