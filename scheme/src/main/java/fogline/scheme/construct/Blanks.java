package fogline.scheme.construct;

import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Completion;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Elements as they are first put into a scheme. */
record Blanks(Library library) {
    static final Node HOLE = new Node.Hole(Node.NOWHERE);
    private static final List<Kind> MAIN_SECTIONS = List.of(Kind.CONSTANT, Kind.METHOD, Kind.STATEMENT, Kind.BRANCH);

    /** With a hole in each slot that it needs, and in its main section. */
    Use of(Element element) {
        Map<String, List<Node>> parts = new HashMap<>();
        element.slots().stream()
                .filter(slot -> slot.count() == Slot.Count.ONE)
                .forEach(slot -> parts.put(slot.name(), List.of(item(slot))));
        element.sections().stream()
                .filter(slot -> MAIN_SECTIONS.contains(slot.kind()))
                .findFirst()
                .ifPresent(slot ->
                        parts.put(slot.name(), Collections.nCopies(slot.kind() == Kind.BRANCH ? 2 : 1, item(slot))));
        return new Use(element, parts, Node.NOWHERE);
    }

    /** Also with a hole for each optional value, as Return needs in a method that has a result. */
    Use withValues(Element element) {
        Use use = of(element);
        for (Slot slot : element.slots()) {
            if (slot.kind() == Kind.VALUE && slot.count() == Slot.Count.OPTIONAL) {
                use = use.with(slot.name(), List.of(HOLE));
            }
        }
        return use;
    }

    /** One more item of a slot. No text could show a hole for modifiers or for a branch. */
    Node item(Slot slot) {
        return switch (slot.kind()) {
            case MODIFIERS -> new Node.Text("public", Node.NOWHERE);
            case BRANCH -> of(library.find(Use.BRANCH).orElseThrow());
            default -> HOLE;
        };
    }

    /** A method that has a result, and no Return yet, gets one. */
    Use returning(Use method) {
        boolean needsReturn = method.element().is(Kind.METHOD)
                && method.element().slot("body").isPresent()
                && !List.of("", "void").contains(method.text("type"))
                && method.all().noneMatch(Completion::isJump);
        if (!needsReturn) {
            return method;
        }
        List<Node> body = new ArrayList<>(method.part("body"));
        body.add(withValues(library.find("Return").orElseThrow()));
        return method.with("body", body);
    }
}
