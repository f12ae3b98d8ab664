package fogline.scheme.meaning;

import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The ways in which a library states what a slot takes and what an element gives. */
public final class TypeNotation {
    private static final String ITEM_OF = "item of ";
    private static final Map<String, Predicate<Type>> GROUPS = Map.of(
            "number",
            Type::isNumber,
            "whole number",
            Type::isWhole,
            "array",
            type -> type.is(Family.ARRAY),
            "list",
            type -> type.is(Family.LIST),
            "collection",
            Type::isCollection,
            "sequence",
            type -> type.isCollection() || type.is(Family.STRING));

    private TypeNotation() {}

    /** Whether a value of a known type would do for this notation. One that refers to other slots takes anything. */
    public static boolean admits(String notation, Type type) {
        Predicate<Type> group = GROUPS.get(notation);
        return group != null ? group.test(type) : type.fits(isRelative(notation) ? Type.UNKNOWN : Type.parse(notation));
    }

    /** The one type that it names in this use, whose earlier slots are resolved; unknown for a group such as "number". */
    static Type exact(String notation, Use use, Type result, Facts facts) {
        if (notation.startsWith(ITEM_OF)) {
            return exact(notation.substring(ITEM_OF.length()), use, result, facts)
                    .item();
        } else if (notation.startsWith("$")) {
            List<Node> nodes = use.part(notation.substring(1));
            return nodes.isEmpty()
                    ? Type.UNKNOWN
                    : nodes.get(0) instanceof Node.Text text ? Type.parse(text.text()) : facts.type(nodes.get(0));
        } else if (notation.equals("widest")) {
            return use.element().slots().stream()
                    .filter(slot -> !slot.kind().isText())
                    .map(Slot::name)
                    .flatMap(slot -> use.part(slot).stream())
                    .map(facts::type)
                    .reduce(Type.INT, Type::widest);
        }
        return notation.equals("result") ? result : GROUPS.containsKey(notation) ? Type.UNKNOWN : Type.parse(notation);
    }

    static boolean isGroup(String notation) {
        return GROUPS.containsKey(notation);
    }

    private static boolean isRelative(String notation) {
        return notation.contains("$") || notation.equals("result") || notation.equals("widest");
    }
}
