package fogline.scheme.construct;

import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Place;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Program;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks a scheme that still has holes, by giving each a stand-in of which nothing is known. */
final class Drafts {
    static final String STAND_IN = Program.STAND_IN;
    private static final Pattern STAND_INS = Pattern.compile(STAND_IN + "[0-9]*");

    private final Library library;
    private int names;

    private Drafts(Library library) {
        this.library = library;
    }

    static Program program(Scheme draft, Library library) {
        return Program.of(new Scheme(new Drafts(library).filled(draft.declarations(), Kind.DECLARATION)), library);
    }

    static List<Mistake> mistakes(Scheme draft, Library library) {
        try {
            program(draft, library);
            return List.of();
        } catch (FlowException e) {
            return e.mistakes().stream()
                    .map(one -> new Mistake(one.place(), shown(one.message())))
                    .toList();
        }
    }

    /** Those that an edit has brought. A scheme that was typed by hand may have had others before. */
    static List<Mistake> added(List<Mistake> before, List<Mistake> after) {
        List<String> known =
                new ArrayList<>(before.stream().map(Mistake::message).toList());
        return after.stream().filter(one -> !known.remove(one.message())).toList();
    }

    /** With question marks for the stand-ins. */
    static String shown(String text) {
        return STAND_INS.matcher(text).replaceAll("?");
    }

    private List<Node> filled(List<Node> nodes, Kind kind) {
        return nodes.stream().map(node -> filled(node, kind)).toList();
    }

    private Node filled(Node node, Kind kind) {
        if (node instanceof Node.Hole) {
            return standIn(kind, node.place());
        }
        Node filled = node;
        for (Slot slot : Position.slotsOf(node)) {
            filled = Position.holding(filled, slot, filled(Position.held(node, slot), slot.kind()));
        }
        return filled;
    }

    private Node standIn(Kind kind, Place place) {
        return switch (kind) {
            case VALUE -> Expression.of(Expression.Form.NAME, STAND_IN, place);
            case NAME -> new Node.Text(STAND_IN + ++names, place);
            case PARAMETER -> new Node.Text(STAND_IN + " " + STAND_IN + ++names, place);
            case TYPE, TEXT, MODIFIERS -> new Node.Text(STAND_IN, place);
            default ->
                new Use(
                        library.find(Use.COMMENT).orElseThrow(),
                        Map.of("text", List.of(standIn(Kind.TEXT, place))),
                        place);
        };
    }
}
