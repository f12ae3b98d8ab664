package fogline.scheme.construct;

import fogline.api.option.Mistake;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.syntax.SchemePrinter;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A scheme as plain records, for a page to draw.
 *
 * @param holes their paths, in the order written
 * @param mistakes apart from the holes
 */
public record TreeView(Group declarations, List<String> holes, List<Mistake> mistakes) {
    /**
     * One node.
     *
     * @param form "element", "expression", "text" or "hole"
     * @param text an element's phrase, or anything else as it is written
     * @param slots of an expression, its operands, if it has a hole
     */
    public record Item(String path, String form, String text, int line, List<Group> slots) {}

    /**
     * One slot, with what it holds.
     *
     * @param takes a kind such as "statement", or for a value its type, such as "number"
     * @param openings the paths at which an item can be inserted
     */
    public record Group(
            String name, String takes, boolean section, boolean required, List<Item> items, List<String> openings) {}

    static TreeView of(Scheme scheme, Library library) {
        List<String> holes = new ArrayList<>();
        Group top = group(null, Position.DECLARATIONS, scheme.declarations(), holes);
        return new TreeView(top, List.copyOf(holes), Drafts.mistakes(scheme, library));
    }

    private static Group group(@Nullable Position outer, Slot slot, List<Node> nodes, List<String> holes) {
        List<Position> positions = IntStream.rangeClosed(0, nodes.size())
                .mapToObj(index -> new Position(outer, slot, nodes, index))
                .toList();
        return new Group(
                slot.name(),
                takes(outer, slot),
                slot.section(),
                slot.count() == Slot.Count.ONE,
                positions.stream()
                        .limit(nodes.size())
                        .map(one -> item(one, holes))
                        .toList(),
                positions.stream().filter(Position::isOpen).map(Position::path).toList());
    }

    private static String takes(@Nullable Position outer, Slot slot) {
        String wants = slot.wants().equals("$type") && outer != null && outer.node() instanceof Use use
                ? use.text("type")
                : slot.wants();
        return wants.isEmpty() || wants.contains("$") ? slot.kind().toString() : wants;
    }

    private static Item item(Position position, List<String> holes) {
        Node node = position.node();
        String form = node instanceof Use
                ? "element"
                : node instanceof Expression ? "expression" : node instanceof Node.Text ? "text" : "hole";
        if (node instanceof Node.Hole) {
            holes.add(position.path());
        }
        boolean opened = node instanceof Use || node.all().anyMatch(Node.Hole.class::isInstance);
        return new Item(
                position.path(),
                form,
                node instanceof Use use ? use.element().phrase() : SchemePrinter.inline(node),
                node.place().line(),
                Position.slotsOf(node).stream()
                        .filter(slot -> opened)
                        .map(slot -> group(position, slot, Position.held(node, slot), holes))
                        .toList());
    }
}
