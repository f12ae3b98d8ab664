package fogline.scheme.syntax;

import static java.util.Objects.requireNonNull;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Nests a run of elements and {@code <Section>} lines. An element belongs to the innermost open section that takes its kind,
 * unless its indentation shows that the section has ended. So a scheme that has lost its indentation still reads.
 */
final class Outline {
    /** An element whose sections may still come. */
    private static final class Open {
        Use use;
        final int indent;

        @Nullable
        Slot section;

        final List<Node> items = new ArrayList<>();
        final List<Node> before = new ArrayList<>();
        boolean itemsAreIndented;

        Open(Use use, int indent) {
            this.use = use;
            this.indent = indent;
        }

        boolean takes(Node node) {
            return section != null && section.hasRoom(items.size()) && fits(node, section.kind());
        }

        void endSection() {
            if (section != null) {
                use = use.with(section.name(), items);
            }
            items.clear();
            itemsAreIndented = false;
        }
    }

    private final Kind kind;
    private final List<Node> top = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();

    // Comments wait for the element that they describe, and go with it.
    private final List<Node> comments = new ArrayList<>();
    private int commentIndent;

    Outline(Kind kind) {
        this.kind = kind;
    }

    /** The element whose section waits for a value, which may be an expression. */
    Optional<Element> awaitingValue() {
        return Optional.ofNullable(open.peek())
                .filter(last -> last.section != null && last.section.kind() == Kind.VALUE && last.items.isEmpty())
                .map(last -> last.use.element());
    }

    /** Whether the section that was opened last holds parameters. */
    boolean takesParameters() {
        return parameterOwner().isPresent();
    }

    void addParameter(String text, int indent, Place place) {
        Open owner = parameterOwner().orElseThrow();
        Node parameter = TypedTexts.read(text, requireNonNull(owner.section), owner.use.element(), place);
        settleComments(owner);
        closeAbove(owner);
        owner.itemsAreIndented |= indent > owner.indent;
        owner.items.add(parameter);
    }

    private Optional<Open> parameterOwner() {
        return open.stream()
                .filter(one -> one.section != null)
                .findFirst()
                .filter(one -> one.section != null
                        && one.section.kind() == Kind.PARAMETER
                        && one.section.hasRoom(one.items.size()));
    }

    /** Names the latest element, as an ending for a sentence. */
    String after() {
        return open.isEmpty() ? "" : ", after " + open.peek().use.element();
    }

    void section(String name, int indent, Place place) {
        List<Open> owners = open.stream()
                .filter(one ->
                        one.use.element().slot(name).filter(Slot::section).isPresent())
                .toList();
        if (owners.isEmpty()) {
            throw Misplaced.section(
                    name,
                    place,
                    open.stream()
                            .filter(one -> one.indent <= indent)
                            .map(one -> one.use.element())
                            .toList());
        }
        Open owner =
                owners.stream().filter(one -> one.indent <= indent).findFirst().orElse(owners.get(owners.size() - 1));
        settleComments(owner);
        closeAbove(owner);
        owner.endSection();
        owner.section = owner.use.element().slot(name).orElseThrow();
        owner.items.addAll(owner.use.part(owner.section.name()));
    }

    /** Comments before a section end no element: they close the section above, or else go before its owner. */
    private void settleComments(Open owner) {
        for (Node comment : comments) {
            Open taker = owner;
            for (Open inner : open) {
                if (inner.equals(owner) || (inner.takes(comment) && commentIndent > inner.indent)) {
                    taker = inner;
                    break;
                }
            }
            closeAbove(taker);
            taker.itemsAreIndented |= commentIndent > taker.indent;
            (taker.takes(comment) ? taker.items : taker.before).add(comment);
        }
        comments.clear();
    }

    void add(Node node, int indent) {
        boolean comment = Use.isComment(node);
        if (awaitingValue().isPresent()) {
            Open owner = open.getFirst();
            (comment ? owner.before : owner.items).add(node);
            return;
        } else if (!comment || indent != commentIndent) {
            placeComments(indent == commentIndent ? node : null);
        }
        if (comment) {
            comments.add(node);
            commentIndent = indent;
        } else {
            place(node, node, indent);
        }
    }

    private void placeComments(@Nullable Node described) {
        comments.forEach(comment -> place(comment, described == null ? comment : described, commentIndent));
        comments.clear();
    }

    /** Puts a node where {@code guide} would go. */
    private void place(Node node, Node guide, int indent) {
        List<Open> takers =
                open.stream().filter(one -> one.takes(guide) && one.takes(node)).toList();
        boolean fitsAtTop = fits(guide, kind) && fits(node, kind);
        boolean vague = Use.isComment(guide);
        Open owner = takers.stream()
                .filter(one -> indent > one.indent || (!one.itemsAreIndented && !vague))
                .findFirst()
                .orElse(fitsAtTop || takers.isEmpty() ? null : takers.get(0));
        if (owner == null && !fitsAtTop) {
            throw Misplaced.element((Use) (fits(guide, kind) ? node : guide), expected(), openElements());
        }
        closeAbove(owner);
        if (owner != null) {
            owner.itemsAreIndented |= indent > owner.indent;
        }
        if (node instanceof Use use) {
            open.push(new Open(use, indent));
            DepthLimit.require(open.size(), DepthLimit.MOST_LEVELS, use.place());
        } else {
            (owner == null ? top : owner.items).add(node);
        }
    }

    List<Node> finish() {
        placeComments(null);
        closeAbove(null);
        return top;
    }

    private void closeAbove(@Nullable Open owner) {
        while (!open.isEmpty() && !open.peek().equals(owner)) {
            Open last = open.pop();
            last.endSection();
            for (Slot slot : last.use.element().sections()) {
                if (slot.count() == Slot.Count.ONE && last.use.part(slot.name()).isEmpty()) {
                    throw new FlowException(
                            last.use.place(),
                            last.use.element() + " needs a " + slot.kind() + " under " + slot.heading() + ".");
                }
            }
            List<Node> siblings = open.isEmpty() ? top : open.peek().items;
            siblings.addAll(last.before);
            siblings.add(last.use);
        }
    }

    private static boolean fits(Node node, Kind kind) {
        return node instanceof Use use ? use.element().is(kind) : node instanceof Node.Hole || kind == Kind.VALUE;
    }

    private Kind expected() {
        return open.stream()
                .flatMap(one -> Optional.ofNullable(one.section).map(Slot::kind).stream())
                .findFirst()
                .orElse(kind);
    }

    private List<Element> openElements() {
        return open.stream().map(one -> one.use.element()).toList();
    }
}
