package fogline.scheme.construct;

import fogline.scheme.library.Kind;
import fogline.scheme.meaning.Parameter;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variables that a value at some place can name. */
final class VisibleVariables {
    private final Map<String, Offer.Name> byName = new LinkedHashMap<>();
    private boolean staticOnly;

    private VisibleVariables() {}

    /** The nearest first. */
    static List<Offer.Name> at(Position position) {
        VisibleVariables visible = new VisibleVariables();
        position.outwards().forEach(visible::addAround);
        return List.copyOf(visible.byName.values());
    }

    private void addAround(Position position) {
        Kind kind = position.slot().kind();
        Use owner = position.owner().orElse(null);
        if (owner == null) {
            return;
        } else if (kind == Kind.STATEMENT) {
            for (int before = position.index() - 1; before >= 0; before--) {
                if (position.siblings().get(before) instanceof Use use
                        && !use.element().hasSectionOf(Kind.STATEMENT)) {
                    add(use);
                }
            }
            if (owner.element().is(Kind.METHOD)) {
                Parameter.allOf(owner)
                        .forEach(parameter ->
                                add(parameter.name(), parameter.type().toString()));
            } else {
                add(owner);
            }
        }
        if (owner.element().is(Kind.DECLARATION)) {
            // A nested type has no instance of the outer one, and a field's value sees only the fields above it.
            staticOnly |= kind == Kind.DECLARATION || isStatic(position.node());
            for (Node node : kind == Kind.FIELD ? position.siblings().subList(0, position.index()) : owner.children()) {
                if (node instanceof Use field && field.element().is(Kind.FIELD) && (!staticOnly || isStatic(field))) {
                    add(field);
                }
            }
        }
    }

    private void add(Use declaration) {
        if (!declaration.text("name").isEmpty()
                && declaration.element().slot("type").isPresent()) {
            add(declaration.text("name"), declaration.text("type"));
        }
    }

    private void add(String name, String type) {
        byName.putIfAbsent(name, new Offer.Name(name, type));
    }

    private static boolean isStatic(Node member) {
        return member instanceof Use use
                && (use.hasModifier("static") || use.text("name").equals("main"));
    }
}
