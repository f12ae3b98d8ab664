package fogline.scheme.construct;

import fogline.api.option.Mistake;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Completion;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what fits at a place by trying it there, so that the rules are those of {@link Program} and no others. */
final class Fitting {
    private final Library library;
    private final Position position;
    private final List<Mistake> before;

    Fitting(Scheme scheme, String path, Library library) {
        this.library = library;
        Position whole = Position.of(scheme, path);
        Scheme tried = whole.outwards()
                .filter(one ->
                        one.slot().kind() == Kind.METHOD && whole.outwards().anyMatch(Position::isStatement))
                .findFirst()
                .map(method -> new Scheme(withOnlyBodyOf(method.node(), scheme.declarations())))
                .orElse(scheme);
        this.position = Position.of(tried, path);
        this.before = Drafts.mistakes(position.replaced(Blanks.HOLE), library);
    }

    Offer offer() {
        Kind kind = position.slot().kind();
        List<Offer.Choice> elements = library.elements().stream()
                .filter(element -> blank(element).isPresent())
                .map(element -> new Offer.Choice(element.phrase(), element.usage(), element.description()))
                .toList();
        List<Offer.Name> variables = kind != Kind.VALUE
                ? List.of()
                : VisibleVariables.at(position).stream()
                        .filter(variable -> fits(Expression.of(Expression.Form.NAME, variable.name(), Node.NOWHERE)))
                        .toList();
        return new Offer(kind.toString(), isTyped(kind), elements, variables);
    }

    static boolean isTyped(Kind kind) {
        return kind.isText() || kind == Kind.VALUE || kind == Kind.PARAMETER;
    }

    /** The element as it would be put in; empty if it does not fit. */
    Optional<Use> blank(Element element) {
        if (!element.is(position.slot().kind()) || position.slot().name().equals("name")) {
            return Optional.empty();
        }
        Blanks blanks = new Blanks(library);
        boolean last = position.index() == position.siblings().size() - 1;
        return Stream.of(blanks.of(element), blanks.withValues(element))
                .distinct()
                .filter(use -> (last || !Completion.isJump(use))
                        && (fits(use) || (position.isStatement() && isSound(position.replacedBeforeHole(use)))))
                .findFirst()
                .filter(use -> position.slot().kind() != Kind.VALUE || resultFits(element));
    }

    /** While its arguments are holes, the type of a sum or a copy is unknown. An example of that type is tried in its place. */
    private boolean resultFits(Element element) {
        String gives = element.gives().startsWith("$")
                ? element.slot(element.gives().substring(1)).map(Slot::wants).orElse("")
                : element.gives();
        String array = "new " + Drafts.STAND_IN + "[0]";
        String list = "new ArrayList<" + Drafts.STAND_IN + ">()";
        List<String> examples = switch (gives) {
            case "number", "whole number", "widest" -> List.of("0");
            case "array" -> List.of(array);
            case "list" -> List.of(list);
            case "collection" -> List.of(array, list);
            default -> List.of();
        };
        return examples.isEmpty()
                || examples.stream().anyMatch(example -> fits(SchemeReader.value("", example, element, library)));
    }

    private boolean fits(Node node) {
        return isSound(position.replaced(node));
    }

    private boolean isSound(Scheme tried) {
        return Drafts.added(before, Drafts.mistakes(tried, library)).isEmpty();
    }

    /** The bodies of other methods have no bearing on this one's, and would make each try slow. */
    @SuppressWarnings("ReferenceEquality")
    private static List<Node> withOnlyBodyOf(Node method, List<Node> nodes) {
        List<Node> kept = new ArrayList<>();
        for (Node node : nodes) {
            Node copy = node;
            for (Slot slot : node == method ? List.<Slot>of() : Position.slotsOf(node)) {
                copy = Position.holding(
                        copy,
                        slot,
                        slot.kind() == Kind.STATEMENT ? List.of() : withOnlyBodyOf(method, Position.held(node, slot)));
            }
            kept.add(copy);
        }
        return kept;
    }
}
