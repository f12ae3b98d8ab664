package fogline.api.data;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The type of a field.
 *
 * @param element what an array holds; null for every other kind
 */
public record Type(Kind kind, @Nullable Type element) {
    public static final Type BOOLEAN = new Type(Kind.BOOLEAN, null);
    public static final Type LONG = new Type(Kind.LONG, null);
    public static final Type DOUBLE = new Type(Kind.DOUBLE, null);
    public static final Type STRING = new Type(Kind.STRING, null);
    public static final Type TIMESTAMP = new Type(Kind.TIMESTAMP, null);
    public static final Type BYTES = new Type(Kind.BYTES, null);
    public static final Type JSON = new Type(Kind.JSON, null);

    /** The type of a bare NULL, and of anything whose mistake is already reported. It fits everywhere. */
    public static final Type NULL = new Type(Kind.NULL, null);

    /** The types that a flow can declare, alone or in an array. */
    public static final List<Type> SCALARS = List.of(BOOLEAN, LONG, DOUBLE, STRING, TIMESTAMP, BYTES, JSON);

    /** What sort of value a type holds. */
    public enum Kind {
        BOOLEAN,
        LONG,
        DOUBLE,
        STRING,
        TIMESTAMP,
        BYTES,
        JSON,
        ARRAY,
        NULL
    }

    public static Type arrayOf(Type element) {
        return new Type(Kind.ARRAY, element);
    }

    /** The type of this array's elements. */
    public Type elementType() {
        return requireNonNull(element, "not an array");
    }

    public boolean isNumber() {
        return kind == Kind.LONG || kind == Kind.DOUBLE;
    }

    // Written out, since a record's own equals and hashCode are linked at run time, which slows start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Type type && kind == type.kind && Objects.equals(element, type.element);
    }

    @Override
    public int hashCode() {
        return kind.ordinal() + 31 * Objects.hashCode(element);
    }

    /** The name that a flow uses for this type. */
    @Override
    public String toString() {
        return element == null ? kind.name().toLowerCase(Locale.ROOT) : "array<" + element + ">";
    }
}
