package fogline.engine.format.csv;

import fogline.api.data.Names;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.format.Lines;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands between cells: one ASCII character, or any run of spaces and tabs. */
public final class Separator {
    public static final Separator COMMA = new Separator(',');
    public static final Separator SEMICOLON = new Separator(';');
    public static final Separator TAB = new Separator('\t');
    public static final Separator WHITESPACE = new Separator(' ');

    /** Those that are found unaided. The comma is last, since numbers and text often hold one. */
    public static final List<Separator> USUAL = List.of(TAB, SEMICOLON, new Separator('|'), COMMA);

    static final Shape<Separator> SHAPE = Shapes.SCALAR.map(Separator::read).named("character, tab or whitespace");

    private final byte mark;
    private final boolean allowsQuotes;

    Separator(char mark) {
        this(mark, true);
    }

    private Separator(char mark, boolean allowsQuotes) {
        this.mark = (byte) mark;
        this.allowsQuotes = allowsQuotes;
    }

    /** The one that a spreadsheet's first line such as {@code sep=;} names; null for any other line. */
    public static @Nullable Separator announcedBy(String line) {
        String text = line.replace("\"", "");
        boolean announces =
                text.regionMatches(true, 0, "sep=", 0, 4) && text.substring(4).matches("([\\p{Punct}\\t])\\1* *");
        return announces ? new Separator(text.charAt(4)) : null;
    }

    /** The same, for a file in which a quote is a character like any other. */
    public Separator withoutQuotes() {
        return new Separator((char) mark, false);
    }

    /** Whether a cell may be enclosed in quotes. */
    public boolean allowsQuotes() {
        return allowsQuotes;
    }

    byte mark() {
        return mark;
    }

    boolean isWhitespace() {
        return mark == ' ';
    }

    boolean separates(byte value) {
        return value == mark || (value == '\t' && isWhitespace());
    }

    boolean endsCell(byte value) {
        return separates(value) || Lines.isBreak(value);
    }

    /** Whether this byte is ignored at either end of a cell. */
    boolean pads(byte value) {
        return value == ' ' || (value == '\t' && mark != '\t');
    }

    int skipPadding(byte[] bytes, int from, int to) {
        int position = from;
        while (position < to && pads(bytes[position])) {
            position++;
        }
        return position;
    }

    /** As a flow names it. */
    @Override
    public String toString() {
        return isWhitespace() ? "whitespace" : mark == '\t' ? "tab" : Character.toString(mark);
    }

    private static Separator read(Scalar written) {
        String text = switch (Names.fold(written.text())) {
            case "whitespace", "space" -> " ";
            case "tab", "\\t" -> "\t";
            case "comma" -> ",";
            case "semicolon" -> ";";
            default -> written.text();
        };
        if (written.isNull() || text.length() != 1 || text.charAt(0) > '~' || "\"\r\n\0".contains(text)) {
            throw written.mistake(written
                    + " is not a separator. Write one ASCII character in quotes, such as \";\", or tab or whitespace.");
        }
        return new Separator(text.charAt(0));
    }
}
