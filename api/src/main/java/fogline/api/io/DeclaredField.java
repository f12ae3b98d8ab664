package fogline.api.io;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.option.Place;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field that a source reads, with its options.
 *
 * @param from the columns, JSON paths or metadata ({@code $file}) to read, joined by a space; by default, the name
 * @param nanosPerUnit the unit of a time that arrives as a number; zero if none is declared
 * @param pattern how a timestamp is written; null for ISO 8601
 * @param zone the zone of a timestamp that states none
 * @param nulls further spellings of "no value"
 */
public record DeclaredField(
        Field field,
        List<String> from,
        long nanosPerUnit,
        @Nullable DateTimeFormatter pattern,
        ZoneId zone,
        List<String> nulls,
        Place place) {
    /** A field that is read by its name, with no options. */
    public static DeclaredField plain(Field field, Place place) {
        return new DeclaredField(field, List.of(field.name()), 0, null, ZoneOffset.UTC, List.of(), place);
    }

    public String name() {
        return field.name();
    }

    public Type type() {
        return field.type();
    }
}
