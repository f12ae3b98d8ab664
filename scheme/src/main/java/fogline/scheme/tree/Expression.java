package fogline.scheme.tree;

import fogline.api.option.Place;
import java.util.List;

/** An ordinary expression. Brackets are not kept, since the tree says the same. Each form says what its text and operands are. */
public record Expression(Form form, String text, List<Node> operands, Place place) implements Node {
    /** The shapes of expressions. */
    public enum Form {
        /** As Java writes it, without a sign. */
        LITERAL,
        NAME,
        /** The operator, and its operand. */
        PREFIX,
        POSTFIX,
        /** The operator, which may assign, and its two operands. */
        BINARY,
        /** The condition, and the two outcomes. */
        CONDITIONAL,
        /** The type, and the value. */
        CAST,
        /** The collection, and the position. */
        INDEX,
        /** The field's name, and its owner. */
        FIELD,
        /** The name, and the arguments. */
        CALL,
        /** The name; the target, and then the arguments. */
        METHOD,
        /** The type, and the arguments. */
        NEW,
        /** The whole type, such as {@code int[][]}, and the sizes. */
        NEW_ARRAY,
        /** The type if it is stated, and the items. */
        ITEMS,
        /** What passes through as written, such as a lambda. */
        VERBATIM
    }

    public Expression {
        operands = List.copyOf(operands);
    }

    public static Expression of(Form form, String text, Place place, Node... operands) {
        return new Expression(form, text, List.of(operands), place);
    }

    public Node operand(int index) {
        return operands.get(index);
    }

    public Expression with(List<Node> others) {
        return new Expression(form, text, others, place);
    }

    /** Whether it changes its first operand. */
    public boolean assigns() {
        return switch (form) {
            case BINARY -> Precedence.ofOperator(text) == Precedence.ASSIGNMENT;
            case PREFIX, POSTFIX -> text.equals("++") || text.equals("--");
            default -> false;
        };
    }

    @Override
    public List<Node> children() {
        return operands;
    }
}
