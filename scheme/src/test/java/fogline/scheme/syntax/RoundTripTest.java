package fogline.scheme.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Expression.Form;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Trees are drawn from the library's own declarations, so a new element is covered as soon as it is added. */
class RoundTripTest {
    private static final Library LIBRARY = Library.standard();
    private static final List<String> NAMES = List.of("x", "limit", "größe", "loop", "then", "comment", "MAX", "a_1");
    private static final List<String> TYPES =
            List.of("int", "double[]", "List<String>", "Map<String, List<int[]>>", "Pump");

    private final Random random = new Random(9);
    private final Set<Element> drawn = new HashSet<>();

    @Test
    void aRandomSchemePrintsAndReadsBackToTheSameTree() {
        for (int round = 0; round < 400; round++) {
            Scheme scheme = new Scheme(List.of(node(Kind.DECLARATION, 6), node(Kind.DECLARATION, 6)));
            SchemeFuzz.requireReadsBack(scheme, LIBRARY);
        }
        assertThat(drawn).containsAll(LIBRARY.elements());
    }

    private Node node(Kind kind, int depth) {
        if (kind != Kind.MODIFIERS && kind != Kind.BRANCH && random.nextInt(15) == 0) {
            return new Node.Hole(Node.NOWHERE);
        } else if (kind.isText() || (kind == Kind.PARAMETER && random.nextBoolean())) {
            return new Node.Text(text(kind), Node.NOWHERE);
        } else if (kind == Kind.VALUE && (depth <= 0 || random.nextBoolean())) {
            return expression(depth);
        }
        Element element =
                any(LIBRARY.elements().stream().filter(one -> one.is(kind)).toList());
        drawn.add(element);
        Map<String, List<Node>> parts = new HashMap<>();
        for (Slot slot : element.slots()) {
            int count = switch (slot.count()) {
                case ONE -> 1;
                case OPTIONAL -> random.nextInt(2);
                case MANY ->
                    (slot.kind() == Kind.BRANCH ? 1 : 0)
                            + (depth <= 0 ? 0 : random.nextInt(slot.kind() == Kind.DECLARATION ? 2 : 4));
            };
            parts.put(
                    slot.name(),
                    Stream.generate(() -> node(slot.kind(), depth - 1))
                            .limit(count)
                            .toList());
        }
        return new Use(element, parts, Node.NOWHERE);
    }

    private String text(Kind kind) {
        return switch (kind) {
            case NAME -> any(NAMES);
            case TYPE -> any(TYPES);
            case MODIFIERS -> any(List.of("public", "private static final"));
            case PARAMETER -> any(TYPES) + " " + any(NAMES);
            default -> any(List.of("HIGH(3, \"a,b\")", "a.b:1,2", "IF this; END IF", "two\nlines"));
        };
    }

    private Node expression(int depth) {
        Form form = depth <= 0 ? any(List.of(Form.LITERAL, Form.NAME)) : any(List.of(Form.values()));
        return switch (form) {
            case LITERAL ->
                of(form, any(List.of("1", "2.5e-3", "7L", "0xFF", "true", "null", "')'", "\"a, \\\"(b\"")), 0, depth);
            case NAME -> of(form, any(NAMES), 0, depth);
            case PREFIX -> of(form, any(List.of("-", "+", "!", "~", "++", "--")), 1, depth);
            case POSTFIX -> of(form, any(List.of("++", "--")), 1, depth);
            case BINARY ->
                of(form, any(List.of("+ - * / % < > <= >= == != && || & | ^ << >> >>> = += >>=".split(" "))), 2, depth);
            case CONDITIONAL -> of(form, "", 3, depth);
            case CAST -> of(form, any(TYPES), 1, depth);
            case INDEX -> of(form, "", 2, depth);
            case FIELD -> of(form, any(NAMES), 1, depth);
            case CALL -> of(form, "work", random.nextInt(3), depth);
            case METHOD -> of(form, any(NAMES), 1 + random.nextInt(3), depth);
            case NEW -> of(form, any(List.of("Pump", "HashMap<String, Pump>")), random.nextInt(3), depth);
            case NEW_ARRAY -> of(form, "int[][]", 1 + random.nextInt(2), depth);
            case ITEMS -> of(form, any(List.of("", "int[]")), random.nextInt(3), depth);
            case VERBATIM -> of(form, any(List.of("(a, b) -> a + b", "Pump::new", "x instanceof Pump")), 0, depth);
        };
    }

    private Node of(Form form, String text, int operands, int depth) {
        return new Expression(
                form,
                text,
                Stream.generate(() -> node(Kind.VALUE, depth - 1))
                        .limit(operands)
                        .toList(),
                Node.NOWHERE);
    }

    private <T> T any(List<T> some) {
        return some.get(random.nextInt(some.size()));
    }
}
