package fogline.scheme.tree;

import fogline.api.option.Place;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An element with its slots filled. IF, the loops and PARALLEL are elements too; only their syntax differs.
 *
 * @param parts by the slot's name; an empty slot has no entry
 */
public record Use(Element element, Map<String, List<Node>> parts, Place place) implements Node {
    public static final String IF = "IF";
    public static final String WHILE = "WHILE";
    public static final String FOR_EACH = "FOR EACH";
    public static final String PARALLEL = "PARALLEL";
    public static final String BRANCH = "Branch";
    public static final String COMMENT = "Comment";

    public Use {
        Map<String, List<Node>> filled = new HashMap<>();
        parts.forEach((slot, nodes) -> {
            if (!nodes.isEmpty()) {
                filled.put(slot, List.copyOf(nodes));
            }
        });
        parts = Map.copyOf(filled);
    }

    /** Whether it declares a class or an enum. An import or a comment may stand in the same place. */
    public static boolean isType(Node node) {
        return node instanceof Use use
                && use.element.is(Kind.DECLARATION)
                && !use.text("name").isEmpty();
    }

    public static boolean isComment(Node node) {
        return node instanceof Use use && use.is(COMMENT);
    }

    public boolean is(String phrase) {
        return element.phrase().equals(phrase);
    }

    public boolean isEnum() {
        return element.hasSectionOf(Kind.CONSTANT);
    }

    public boolean isMain() {
        return element.is(Kind.METHOD) && text("name").equals("main") && hasModifier("static");
    }

    public boolean hasModifier(String modifier) {
        return text("modifiers").contains(modifier);
    }

    /** What all its slots of values hold. */
    public List<Node> values() {
        return element.slots().stream()
                .filter(slot -> slot.kind() == Kind.VALUE)
                .flatMap(slot -> part(slot.name()).stream())
                .toList();
    }

    public List<Node> part(String slot) {
        return parts.getOrDefault(slot, List.of());
    }

    /** What a slot of text holds; empty if nothing. */
    public String text(String slot) {
        return !part(slot).isEmpty() && part(slot).get(0) instanceof Text first ? first.text() : "";
    }

    public Use with(String slot, List<Node> nodes) {
        Map<String, List<Node>> changed = new HashMap<>(parts);
        changed.put(slot, nodes);
        return new Use(element, changed, place);
    }

    @Override
    public List<Node> children() {
        return element.slots().stream()
                .map(Slot::name)
                .flatMap(slot -> part(slot).stream())
                .toList();
    }
}
