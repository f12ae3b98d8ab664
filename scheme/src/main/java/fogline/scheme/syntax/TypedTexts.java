package fogline.scheme.syntax;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Node;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The arguments that are typed in: names, types, modifiers, parameters and free text. */
public final class TypedTexts {
    public static final List<String> MODIFIERS = List.of(
            "public",
            "protected",
            "private",
            "static",
            "final",
            "abstract",
            "synchronized",
            "volatile",
            "transient",
            "default");

    private static final String WORD = "[\\p{L}_$][\\p{L}\\p{M}\\p{Nd}_$]*+";
    private static final String TYPE = "[\\p{L}_$<@][^;={}]*";
    private static final Pattern NAMES = Pattern.compile(WORD);
    private static final Pattern TYPES = Pattern.compile(TYPE);
    private static final Pattern PARAMETERS = Pattern.compile("(@.*|" + TYPE + ")[ \\]>.&*]" + WORD + "(\\[\\])*+");

    private static final Pattern WRAPPED_KEY = Pattern.compile("\"?(?:\\$\\{([^{}\"]+)\\}|([^{}\"]+))\"?");
    private static final int LONGEST = 1000;

    private TypedTexts() {}

    /** A name, a type or a parameter, with single spaces. */
    static String oneLine(String written, Place place) {
        String text = written.replaceAll("[\\s\\p{Zs}\\u200B\\uFEFF]+", " ");
        if (text.length() > LONGEST) {
            throw new FlowException(place, "this is too long: a name or a type may have " + LONGEST + " characters.");
        }
        return text;
    }

    static boolean areModifiers(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[\\s\\p{Zs}]+", -1))
                .allMatch(MODIFIERS::contains);
    }

    /** The text in the one spelling that a tree keeps. */
    public static Node.Text read(String written, Slot slot, Element owner, Place place) {
        String text = slot.kind() == Kind.TEXT
                ? written.strip().lines().map(String::strip).collect(Collectors.joining("\n"))
                : oneLine(written, place);
        String expected = switch (slot.kind()) {
            case NAME -> NAMES.matcher(text).matches() ? "" : "a name, which is one word of letters and digits";
            case TYPE ->
                TYPES.matcher(text).matches() && !areModifiers(text) ? "" : "a type, such as double or List<String>";
            case MODIFIERS -> areModifiers(text) ? "" : "modifiers, such as public static";
            case PARAMETER -> PARAMETERS.matcher(text).matches() ? "" : "a type and a name, such as double limit";
            default -> "";
        };
        if (!expected.isEmpty()) {
            throw new FlowException(
                    place, "\"" + text + "\" stands where " + owner.usage() + " takes " + expected + ".");
        } else if (slot.kind() == Kind.MODIFIERS) {
            text = text.toLowerCase(Locale.ROOT);
        } else if (owner.is(Kind.ANNOTATION) && owner.kinds().size() == 1) {
            text = text.replaceFirst("^[@\\s]+", "");
        } else if (owner.is(Kind.PARAMETER) && slot.name().equals("key")) {
            // People also write a setting's key as Spring does: "${key}".
            Matcher key = WRAPPED_KEY.matcher(text);
            text = key.matches() ? key.replaceFirst("$1$2").strip() : text;
        }
        return new Node.Text(text, place);
    }
}
