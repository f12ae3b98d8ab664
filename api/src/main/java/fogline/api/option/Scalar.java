package fogline.api.option;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;

/**
 * A single value in a flow file.
 *
 * @param text the value, with its variables filled
 * @param written the value with its variables unfilled. Messages show this one, since a variable may hold a password
 * @param plain whether it was written without quotes
 * @param folder where it starts if it is a relative path
 * @param place where the text itself stands, inside any quotes
 * @param given the positions in the text that came from the command line or the environment
 */
public record Scalar(String text, String written, boolean plain, Path folder, Place place, BitSet given)
        implements Setting {
    public Scalar(String text, String written, boolean plain, Path folder, Place place) {
        this(text, written, plain, folder, place, new BitSet());
    }

    /** Whether YAML reads this as null. */
    public boolean isNull() {
        return plain && List.of("", "~", "null", "Null", "NULL").contains(written);
    }

    /** The place of a part of the text, or of all of it if the file does not show the text letter for letter. */
    public Place placeOf(int from, int to) {
        return text.equals(written) && text.length() == place.length()
                ? new Place(place.file(), place.line(), place.column() + from, Math.max(1, to - from))
                : place;
    }

    /** The file that the text names. */
    public Path path() {
        try {
            return folder.resolve(text);
        } catch (InvalidPathException e) {
            throw mistake(this + " is not the name of a file.");
        }
    }

    /** Another text in the same place. */
    public Scalar withText(String other) {
        return new Scalar(other, other, plain, folder, place);
    }

    /** The value as a message shows it. */
    @Override
    public String toString() {
        return "\"" + written + "\"";
    }
}
