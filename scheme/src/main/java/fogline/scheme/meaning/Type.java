package fogline.scheme.meaning;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A type, as far as schemes know it.
 *
 * @param of the items of an array or a list
 * @param name how a type of the family OTHER was written
 * @param boxed whether Java holds it as an object, as it does a list's items
 */
public record Type(Family family, @Nullable Type of, String name, boolean boxed) {
    /** The numbers come first, each wider than those before it. */
    public enum Family {
        BYTE,
        SHORT,
        CHAR,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        BOOLEAN,
        STRING,
        ARRAY,
        LIST,
        VOID,
        /** A type that passes through as written. */
        OTHER,
        UNKNOWN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static final Type INT = plain(Family.INT);
    public static final Type BOOLEAN = plain(Family.BOOLEAN);
    public static final Type STRING = plain(Family.STRING);
    public static final Type VOID = plain(Family.VOID);
    public static final Type UNKNOWN = plain(Family.UNKNOWN);

    private static final int MOST_NESTING = 8;
    private static final Pattern LIST = Pattern.compile("(?:java\\.util\\.)?(?:[lL]ist|ArrayList) ?<(.*)>");
    private static final Map<String, Family> SYNONYMS =
            Map.of("integer", Family.INT, "character", Family.CHAR, "bool", Family.BOOLEAN, "var", Family.UNKNOWN);

    public static Type plain(Family family) {
        return new Type(family, null, "", false);
    }

    public static Type arrayOf(Type item) {
        return new Type(Family.ARRAY, item, "", false);
    }

    public static Type listOf(Type item) {
        return new Type(Family.LIST, item.withBoxed(true), "", false);
    }

    public static Type parse(String written) {
        return parse(written.strip(), 0);
    }

    private static Type parse(String text, int depth) {
        Matcher list = LIST.matcher(text);
        if (text.isEmpty()) {
            return UNKNOWN;
        } else if (depth < MOST_NESTING && text.endsWith("[]")) {
            return arrayOf(parse(text.substring(0, text.length() - 2).strip(), depth + 1));
        } else if (depth < MOST_NESTING && list.matches()) {
            return listOf(parse(list.group(1).strip(), depth + 1));
        }
        String word = text.toLowerCase(Locale.ROOT);
        for (Family family : Family.values()) {
            boolean simple = family.compareTo(Family.STRING) <= 0 || text.equals("void");
            if ((simple && word.equals(family.toString())) || SYNONYMS.get(word) == family) {
                return plain(family).withBoxed(Character.isUpperCase(text.charAt(0)));
            }
        }
        return new Type(Family.OTHER, null, text, false);
    }

    /** What arithmetic on these two gives; unknown unless both are numbers. */
    public static Type widest(Type one, Type other) {
        if (!one.isNumber() || !other.isNumber()) {
            return UNKNOWN;
        }
        return plain(
                Family.values()[
                        Math.max(Family.INT.ordinal(), Math.max(one.family.ordinal(), other.family.ordinal()))]);
    }

    public boolean is(Family other) {
        return family == other;
    }

    public boolean isNumber() {
        return family.compareTo(Family.DOUBLE) <= 0;
    }

    public boolean isWhole() {
        return family.compareTo(Family.LONG) <= 0;
    }

    public boolean isPrimitive() {
        return family.compareTo(Family.BOOLEAN) <= 0;
    }

    public boolean isCollection() {
        return of != null;
    }

    /** Whether it is one of those that mean the same in every language. Nothing is checked of the others. */
    public boolean isKnown() {
        return family.compareTo(Family.VOID) <= 0;
    }

    public Type item() {
        return of != null ? of : is(Family.STRING) ? plain(Family.CHAR) : UNKNOWN;
    }

    public Type withBoxed(boolean asObject) {
        return new Type(family, of, name, asObject && isPrimitive());
    }

    /** Whether a value of this type may go where {@code wanted} is, without a cast. */
    public boolean fits(Type wanted) {
        if (isNumber() && wanted.isNumber()) {
            return family == wanted.family || (family.compareTo(wanted.family) < 0 && !wanted.is(Family.CHAR));
        }
        return !is(Family.VOID) && mayBe(wanted);
    }

    private boolean mayBe(Type other) {
        return !isKnown() || !other.isKnown() || (family == other.family && (of == null || of.mayBe(other.item())));
    }

    /** As a scheme writes it. */
    @Override
    public String toString() {
        return switch (family) {
            case STRING -> "String";
            case ARRAY -> item() + "[]";
            case LIST -> "List<" + item() + ">";
            case OTHER -> name;
            default -> family.toString();
        };
    }
}
