package fogline.scheme.library;

import java.util.Locale;

/**
 * A place in an element: a parameter, a section, or both.
 *
 * @param wants for a value, its type as the library writes it, such as {@code number} or {@code $type}; else empty
 * @param inline whether it may be given as arguments
 * @param section whether it may be given under a {@code <Section>} line
 */
public record Slot(String name, Kind kind, String wants, Count count, boolean inline, boolean section) {
    /** How many it takes. */
    public enum Count {
        ONE,
        OPTIONAL,
        MANY
    }

    public boolean hasRoom(int held) {
        return count == Count.MANY || held == 0;
    }

    /** Such as {@code <Body>}. */
    public String heading() {
        return "<" + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + ">";
    }

    /** As the library's manual shows it. */
    @Override
    public String toString() {
        return switch (count) {
            case ONE -> name;
            case OPTIONAL -> "[" + name + "]";
            case MANY -> name + "...";
        };
    }
}
