package fogline.scheme.construct;

import static java.util.Objects.requireNonNull;

import fogline.api.option.FlowException;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Completion;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a scheme, found by a path of slots and positions such as {@code declarations/0/methods/1/body/2}.
 *
 * @param outer where the owner stands; null at the top
 * @param siblings what the slot holds
 * @param index may be one past the last sibling, for adding
 */
record Position(@Nullable Position outer, Slot slot, List<Node> siblings, int index) {
    static final Slot DECLARATIONS = new Slot("declarations", Kind.DECLARATION, "", Slot.Count.MANY, false, true);
    static final Slot OPERANDS = new Slot("operands", Kind.VALUE, "", Slot.Count.ONE, true, false);

    static Position of(Scheme scheme, String path) {
        String[] steps = path.split("/", -1);
        Position found = null;
        for (int at = 0; at < steps.length; at += 2) {
            String name = steps[at];
            Node owner = found == null ? null : found.node();
            Slot slot = (owner == null ? List.of(DECLARATIONS) : slotsOf(owner))
                    .stream().filter(one -> one.name().equals(name)).findFirst().orElseThrow(Position::nowhere);
            List<Node> siblings = owner == null ? scheme.declarations() : held(owner, slot);
            if (at + 1 == steps.length
                    || !steps[at + 1].matches("[0-9]{1,7}")
                    || Integer.parseInt(steps[at + 1]) > siblings.size()) {
                throw nowhere();
            }
            found = new Position(found, slot, siblings, Integer.parseInt(steps[at + 1]));
        }
        return requireNonNull(found);
    }

    static List<Slot> slotsOf(Node node) {
        return node instanceof Use use
                ? use.element().slots()
                : node.children().isEmpty() ? List.of() : List.of(OPERANDS);
    }

    static List<Node> held(Node owner, Slot slot) {
        return owner instanceof Use use ? use.part(slot.name()) : owner.children();
    }

    static Node holding(Node owner, Slot slot, List<Node> nodes) {
        return owner instanceof Use use ? use.with(slot.name(), nodes) : ((Expression) owner).with(nodes);
    }

    String path() {
        return (outer == null ? "" : outer.path() + "/") + slot.name() + "/" + index;
    }

    Node node() {
        if (index == siblings.size()) {
            throw nowhere();
        }
        return siblings.get(index);
    }

    /** This and the places of all that enclose it, innermost first. */
    Stream<Position> outwards() {
        return Stream.iterate(this, Objects::nonNull, Position::outer);
    }

    /** The nearest element around it. */
    Optional<Use> owner() {
        return outwards()
                .skip(1)
                .map(Position::node)
                .filter(Use.class::isInstance)
                .map(Use.class::cast)
                .findFirst();
    }

    /** Whether the slot has room for one more here, where it could ever run. */
    boolean isOpen() {
        return slot.hasRoom(siblings.size()) && (index == 0 || !Completion.isJump(siblings.get(index - 1)));
    }

    Scheme replaced(Node node) {
        return changed(nodes -> nodes.set(index, node));
    }

    /** Also with a hole at the end of the body that it stands in, for the ending that this body may still need. */
    Scheme replacedBeforeHole(Node node) {
        Scheme replaced = replaced(node);
        return outwards()
                .filter(Position::isStatement)
                .reduce((inner, outermost) -> outermost)
                .map(statement -> of(replaced, statement.path()))
                .filter(body -> !Completion.isJump(body.siblings.get(body.siblings.size() - 1)))
                .map(body -> body.changed(nodes -> nodes.add(Blanks.HOLE)))
                .orElse(replaced);
    }

    boolean isStatement() {
        return slot.kind() == Kind.STATEMENT;
    }

    Scheme changed(Consumer<List<Node>> change) {
        List<Node> nodes = new ArrayList<>(siblings);
        change.accept(nodes);
        return outer == null ? new Scheme(nodes) : outer.replaced(holding(outer.node(), slot, nodes));
    }

    private static FlowException nowhere() {
        return new FlowException(Node.NOWHERE, "the scheme has nothing at this path.");
    }
}
