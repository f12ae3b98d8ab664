package fogline.scheme.cpp;

import static fogline.scheme.meaning.Type.Family.LONG;

import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Literals;
import fogline.scheme.meaning.Program;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Variable;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Finds arithmetic that cannot overflow, and so needs no helper. */
final class Bounds {
    /** The least and the most that a whole number may be. */
    record Range(BigInteger least, BigInteger most) {
        static Range of(long least, long most) {
            return new Range(BigInteger.valueOf(least), BigInteger.valueOf(most));
        }

        boolean holds(long value) {
            return least.longValue() <= value && value <= most.longValue();
        }

        boolean fits(Type type) {
            return Math.max(least.bitLength(), most.bitLength()) < (type.is(LONG) ? Long.SIZE : Integer.SIZE);
        }
    }

    private final Facts facts;
    private final IdentityHashMap<Node, Range> known = new IdentityHashMap<>();

    Bounds(Program program) {
        this.facts = program.facts();
        program.scheme().all().forEach(node -> {
            if (node instanceof Use loop && loop.is(Use.WHILE)) {
                noteCounters(loop.part("condition").get(0), loop);
            }
        });
    }

    /** Whether C++'s own operator is defined for all that these may be. */
    boolean isSafe(Range left, String operator, Range right, Type type) {
        return (operator.equals("/") || operator.equals("%"))
                ? !right.holds(0) && !right.holds(-1)
                : combined(left, operator, right)
                        .filter(range -> range.fits(type))
                        .isPresent();
    }

    Range of(Node value) {
        Range range = known.get(value);
        if (range == null) {
            range = narrow(value)
                    .filter(some -> some.fits(facts.type(value)))
                    .orElseGet(() -> ofType(facts.type(value)));
            known.put(value, range);
        }
        return range;
    }

    private Optional<Range> narrow(Node value) {
        if (!(value instanceof Expression expression)) {
            return ((Use) value).is("Length") ? Optional.of(Range.of(0, Integer.MAX_VALUE)) : Optional.empty();
        } else if (!facts.type(value).isWhole()) {
            return Optional.empty();
        } else if (expression.form() == Expression.Form.BINARY) {
            return combined(of(expression.operand(0)), expression.text(), of(expression.operand(1)));
        } else if (expression.form() == Expression.Form.CAST
                && facts.type(value).is(LONG)
                && facts.type(expression.operand(0)).isWhole()) {
            return Optional.of(of(expression.operand(0)));
        }
        return Literals.wholeValue(value, facts).map(number -> Range.of(number, number));
    }

    private static Optional<Range> combined(Range left, String operator, Range right) {
        BinaryOperator<BigInteger> operation = switch (operator) {
            case "+" -> BigInteger::add;
            case "-" -> BigInteger::subtract;
            case "*" -> BigInteger::multiply;
            case "/" -> right.holds(0) ? null : BigInteger::divide;
            default -> null;
        };
        if (operation == null) {
            return operator.equals("%") && right.least.signum() > 0
                    ? Optional.of(new Range(right.most.negate(), right.most))
                    : Optional.empty();
        }
        List<BigInteger> corners = Stream.of(left.least, left.most)
                .flatMap(one -> Stream.of(right.least, right.most).map(other -> operation.apply(one, other)))
                .sorted()
                .toList();
        return Optional.of(new Range(corners.get(0), corners.get(3)));
    }

    private static Range ofType(Type type) {
        return switch (type.family()) {
            case BYTE, SHORT, CHAR -> Range.of(Short.MIN_VALUE, Character.MAX_VALUE);
            case INT -> Range.of(Integer.MIN_VALUE, Integer.MAX_VALUE);
            default -> Range.of(Long.MIN_VALUE, Long.MAX_VALUE);
        };
    }

    /** In WHILE (i < n), i is below the largest of its type until the statement that changes it is done. */
    private void noteCounters(Node condition, Use loop) {
        if (!(condition instanceof Expression test) || test.form() != Expression.Form.BINARY) {
            return;
        } else if (test.text().equals("&&")) {
            test.operands().forEach(part -> noteCounters(part, loop));
            return;
        }
        Variable counter = facts.variable(test.operand(0)).orElse(null);
        if (counter == null
                || counter.isField()
                || !counter.type().isWhole()
                || !facts.type(test.operand(1)).isWhole()
                || !test.text().matches("[<>]=?")
                || loop.part("condition").get(0).all().anyMatch(node -> changes(node, counter))) {
            return;
        }
        Range own = ofType(counter.type());
        Range limit = of(test.operand(1));
        BigInteger gap = test.text().endsWith("=") ? BigInteger.ZERO : BigInteger.ONE;
        Range range = test.text().startsWith("<")
                ? new Range(own.least, own.most.min(limit.most.subtract(gap)))
                : new Range(own.least.max(limit.least.add(gap)), own.most);
        for (Node statement : loop.part("body")) {
            long changes =
                    statement.all().filter(node -> changes(node, counter)).count();
            if (changes == 0 || (changes == 1 && changes(statement, counter))) {
                statement.all().filter(node -> isUseOf(node, counter)).forEach(node -> known.put(node, range));
            }
            if (changes > 0) {
                return;
            }
        }
    }

    private boolean changes(Node node, Variable variable) {
        return node instanceof Expression expression
                && expression.assigns()
                && isUseOf(expression.operand(0), variable);
    }

    private boolean isUseOf(Node node, Variable variable) {
        return facts.variable(node).filter(variable::equals).isPresent();
    }
}
