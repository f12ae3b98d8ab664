package fogline.scheme.tree;

import fogline.api.option.Place;
import java.util.List;
import java.util.stream.Stream;

/** A part of a scheme. */
public sealed interface Node permits Use, Expression, Node.Text, Node.Hole {
    /** The place of a node that was not read from a file. */
    Place NOWHERE = new Place("scheme", 1, 1, 1);

    Place place();

    default List<Node> children() {
        return List.of();
    }

    /** This node and all below it, in the order written. */
    default Stream<Node> all() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Node::all));
    }

    /** A name, a type, modifiers, a parameter or free text. */
    record Text(String text, Place place) implements Node {}

    /** What is still to be filled in. It is written as a question mark. */
    record Hole(Place place) implements Node {}
}
