package fogline.scheme.tree;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A whole scheme: its declarations, with any comments and holes between them. */
public record Scheme(List<Node> declarations) {
    public Scheme {
        declarations = List.copyOf(declarations);
    }

    /** Whether the two are the same tree, wherever their parts stand in a file. */
    public boolean sameAs(Scheme other) {
        return same(declarations, other.declarations);
    }

    private static boolean same(List<Node> some, List<Node> others) {
        return some.size() == others.size()
                && IntStream.range(0, some.size()).allMatch(i -> same(some.get(i), others.get(i)));
    }

    private static boolean same(Node one, Node other) {
        if (one instanceof Use first && other instanceof Use second) {
            return first.is(second.element().phrase())
                    && first.element().slots().stream()
                            .allMatch(slot -> same(first.part(slot.name()), second.part(slot.name())));
        } else if (one instanceof Expression first && other instanceof Expression second) {
            return first.form() == second.form()
                    && first.text().equals(second.text())
                    && same(first.operands(), second.operands());
        } else if (one instanceof Node.Text first && other instanceof Node.Text second) {
            return first.text().equals(second.text());
        }
        return one instanceof Node.Hole && other instanceof Node.Hole;
    }

    public Stream<Node> all() {
        return declarations.stream().flatMap(Node::all);
    }
}
