package fogline.scheme.meaning;

import static fogline.scheme.tree.Expression.Form.ITEMS;

import fogline.api.option.FlowException;
import fogline.scheme.library.Library;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.List;

/** Gives each value its type. */
final class ValueResolver {
    /** Resolves an element that stands in a value. */
    interface Elements {
        Node resolve(Use use, Scope scope, Type hint);
    }

    private final Members members;
    private final Facts facts;
    private final Elements elements;
    private final Conversions conversions;
    private final Operators operators;
    private final Calls calls;

    ValueResolver(Library library, Members members, Facts facts, Elements elements) {
        this.members = members;
        this.facts = facts;
        this.elements = elements;
        this.conversions = new Conversions(facts);
        this.operators = new Operators(facts, conversions);
        this.calls = new Calls(library, members, facts, this);
    }

    /** The {@code hint} is the type that its place wants, which tells {@code {1, 2}} what it is. It may have been resolved already. */
    Node resolve(Node value, Scope scope, Type hint) {
        if (facts.has(value)) {
            return value;
        } else if (value instanceof Use use) {
            return elements.resolve(use, scope, hint);
        }
        // A copy, since an element may mean an expression that uses one argument twice.
        Expression expression = ((Expression) value).with(value.children());
        return switch (expression.form()) {
            case LITERAL -> facts.typed(expression, Literals.type(expression));
            case NAME -> name(expression, scope);
            case VERBATIM -> facts.typed(expression, Type.UNKNOWN);
            case PREFIX, POSTFIX ->
                Literals.negative(expression)
                        .<Node>map(literal -> facts.typed(literal, Literals.type(literal)))
                        .orElseGet(() -> operators.unary(withOperands(expression, scope, Type.UNKNOWN)));
            case BINARY -> {
                Node left = resolve(expression.operand(0), scope, Type.UNKNOWN);
                Node right = resolve(expression.operand(1), scope, facts.type(left));
                yield operators.binary(expression.with(List.of(left, right)));
            }
            case CONDITIONAL -> operators.conditional(withOperands(expression, scope, hint));
            case CAST -> operators.cast(withOperands(expression, scope, Type.parse(expression.text())));
            case INDEX -> operators.index(withOperands(expression, scope, Type.UNKNOWN));
            case NEW_ARRAY ->
                facts.typed(
                        expression.with(all(expression.operands(), scope, Type.INT, "a size")),
                        Type.parse(expression.text()));
            case ITEMS -> items(expression, scope, expression.text().isEmpty() ? hint : Type.parse(expression.text()));
            case FIELD, CALL, METHOD, NEW -> calls.resolve(expression, scope, hint);
        };
    }

    /** Without a hint, it is an array of its widest item. */
    Node items(Expression written, Scope scope, Type hint) {
        Expression items =
                withOperands(new Expression(ITEMS, "", written.operands(), written.place()), scope, hint.item());
        Type item = hint.isCollection() ? hint.item() : Type.UNKNOWN;
        if (item.is(Family.UNKNOWN)) {
            item = items.operands().stream()
                    .map(facts::type)
                    .reduce((one, other) -> one.isNumber() && other.isNumber() && one.family() != other.family()
                            ? Type.widest(one, other)
                            : one)
                    .orElse(Type.UNKNOWN)
                    .withBoxed(false);
        }
        if (item.is(Family.UNKNOWN) && !hint.is(Family.LIST)) {
            throw new FlowException(
                    written.place(), "the type of these items is not known. Write it, as in new int[] {1, 2}.");
        }
        Type type = hint.is(Family.LIST) ? Type.listOf(item) : Type.arrayOf(item);
        return facts.typed(items.with(all(items.operands(), scope, type.item(), "this " + type)), type);
    }

    private List<Node> all(List<Node> values, Scope scope, Type wanted, String taker) {
        return values.stream()
                .map(value -> conversions.to(resolve(value, scope, wanted), wanted, taker))
                .toList();
    }

    private Expression withOperands(Expression expression, Scope scope, Type hint) {
        return expression.with(expression.operands().stream()
                .map(operand -> resolve(operand, scope, hint))
                .toList());
    }

    /** The name of one of the scheme's own types has that type, so that its static members are found. */
    private Node name(Expression name, Scope scope) {
        String type = name.text().equals("this") && !scope.types().isEmpty()
                ? scope.types().get(0)
                : name.text();
        return scope.variable(name.text(), members)
                .map(variable -> facts.bound(name, variable))
                .orElseGet(() -> facts.typed(
                        name,
                        members.hasType(type)
                                ? Type.parse(type)
                                : scope.types().stream()
                                        .filter(own -> members.hasConstant(own, type))
                                        .findFirst()
                                        .map(Type::parse)
                                        .orElse(Type.UNKNOWN)));
    }
}
