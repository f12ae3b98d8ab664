package fogline.engine.format;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.option.Place;
import fogline.engine.value.Timestamps;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Declares a field as a flow would. */
public record Declared(
        String name, Type type, List<String> from, long unit, String pattern, ZoneId zone, List<String> nulls) {
    public static final Place PLACE = new Place("flow.yaml", 1, 1, 1);

    public static Declared field(String name, Type type) {
        return new Declared(name, type, List.of(name), 0, null, ZoneOffset.UTC, List.of());
    }

    public Declared from(String... parts) {
        return new Declared(name, type, List.of(parts), unit, pattern, zone, nulls);
    }

    public Declared unit(TimeUnit other) {
        return new Declared(name, type, from, other.toNanos(1), pattern, zone, nulls);
    }

    public Declared pattern(String other) {
        return new Declared(name, type, from, unit, other, zone, nulls);
    }

    public Declared zone(String other) {
        return new Declared(name, type, from, unit, pattern, ZoneId.of(other), nulls);
    }

    public Declared nulls(String... spellings) {
        return new Declared(name, type, from, unit, pattern, zone, List.of(spellings));
    }

    public DeclaredField build() {
        return new DeclaredField(
                new Field(name, type),
                from,
                unit,
                pattern == null ? null : Timestamps.pattern(pattern),
                zone,
                nulls,
                PLACE);
    }
}
