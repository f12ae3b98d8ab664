package fogline.scheme.meaning;

import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Resolves elements, slot by slot. One with a {@code name} declares it: as a type, a field or a method if that is its kind, and as a
 * variable if it is a statement that also has a {@code type}.
 */
final class ElementResolver {
    private static final Set<String> JUMPS = Set.of("Break", "Continue");
    /** An element that divides a parameter of such a type must not get an int. */
    private static final Set<String> WIDE_NUMBERS = Set.of("long", "float", "double");

    private static final Set<String> LOOPS = Set.of(Use.WHILE, Use.FOR_EACH);

    private final Library library;
    private final Members members;
    private final Facts facts;
    private final Mistakes mistakes;
    private final Expansion expansion;
    private final Conversions conversions;
    private final ValueResolver values;

    ElementResolver(Library library, Members members, Facts facts, Mistakes mistakes) {
        this.library = library;
        this.members = members;
        this.facts = facts;
        this.mistakes = mistakes;
        this.expansion = new Expansion(library);
        this.conversions = new Conversions(facts);
        this.values = new ValueResolver(library, members, facts, this::element);
    }

    /** Goes on after a mistake, with the next one. */
    List<Node> entries(List<Node> written, Scope scope) {
        List<Node> resolved = new ArrayList<>();
        for (Node node : written) {
            mistakes.attempt(() -> node instanceof Use use ? element(use, scope, Type.UNKNOWN) : node)
                    .ifPresent(resolved::add);
        }
        return resolved;
    }

    private Node element(Use written, Scope scope, Type hint) {
        if (!written.element().means().isEmpty()) {
            return values.resolve(expansion.of(widened(written, scope)), scope, hint);
        }
        checkJump(written, scope);

        Use use = asEntryPoint(written);
        Scope inner = scopeWithin(use, scope);
        for (Slot slot : use.element().slots()) {
            if (slot.kind() == Kind.VALUE) {
                use = use.with(slot.name(), valuesOf(use, slot, scope));
            }
        }
        Variable declared = declare(use, scope, inner);
        for (Slot slot : use.element().slots()) {
            if (slot.kind() != Kind.VALUE && !slot.kind().isText()) {
                boolean block = slot.kind() == Kind.STATEMENT;
                use = use.with(
                        slot.name(),
                        entries(
                                use.part(slot.name()),
                                block
                                        ? inner.inBlock(
                                                LOOPS.contains(use.element().phrase()))
                                        : inner));
                if (slot.kind() == Kind.PARAMETER) {
                    declareParameters(use.part(slot.name()), inner);
                }
            }
        }
        if (!use.text("constant").isEmpty() && !scope.types().isEmpty()) {
            facts.noteConstant(use, constant(use, scope));
        }

        if (declared != null) {
            return facts.bound(use, declared);
        }
        return facts.typed(
                use,
                use.element().is(Kind.VALUE)
                        ? TypeNotation.exact(use.element().gives(), use, scope.result(), facts)
                        : Type.VOID);
    }

    private Use widened(Use written, Scope scope) {
        Use use = written;
        for (Slot slot : use.element().slots()) {
            if (WIDE_NUMBERS.contains(slot.wants())) {
                Type wanted = Type.parse(slot.wants());
                use = use.with(
                        slot.name(),
                        use.part(slot.name()).stream()
                                .map(argument -> widened(
                                        argument, wanted, written.element().toString(), scope))
                                .toList());
            }
        }
        return use;
    }

    /** It stays unresolved, since a meaning that names it twice must get two values. */
    private Node widened(Node argument, Type wanted, String taker, Scope scope) {
        Node value = values.resolve(argument, scope, wanted);
        return facts.type(conversions.to(value, wanted, taker)).equals(facts.type(value))
                ? argument
                : Expression.of(Expression.Form.CAST, wanted.toString(), argument.place(), argument);
    }

    /** Its text is read as a call of the constructor. What cannot be read so passes through as written. */
    private Expression constant(Use use, Scope scope) {
        String name = Members.constantName(use);
        String arguments = use.text("constant").substring(name.length()).strip();
        try {
            Node call = SchemeReader.value(
                    "",
                    "new " + scope.types().get(0) + (arguments.isEmpty() ? "()" : arguments),
                    use.element(),
                    library);
            return new Expression(
                    Expression.Form.CALL,
                    name,
                    values.resolve(call, scope, Type.UNKNOWN).children(),
                    use.place());
        } catch (FlowException e) {
            return Expression.of(
                    Expression.Form.CALL,
                    name,
                    use.place(),
                    Expression.of(Expression.Form.VERBATIM, arguments.replaceAll("^\\(|\\)$", ""), use.place()));
        }
    }

    private List<Node> valuesOf(Use use, Slot slot, Scope scope) {
        Type wanted = TypeNotation.exact(slot.wants(), use, scope.result(), facts);
        String taker = use.element().toString();
        List<Node> written = use.part(slot.name());
        if (written.isEmpty() && slot.wants().equals("$type") && needsFirstValue(use, wanted)) {
            return conversions.firstValue(wanted, use.place()).stream().toList();
        } else if (slot.wants().equals("result") && wanted.isKnown() && written.isEmpty() != wanted.is(Family.VOID)) {
            throw new FlowException(
                    use.place(),
                    "this method returns " + wanted + ", so " + taker
                            + (written.isEmpty() ? " needs a value." : " takes no value."));
        }
        List<Node> resolved = new ArrayList<>();
        for (Node node : written) {
            // A variable is still declared after a faulty value, so that one slip draws one message.
            resolved.add(mistakes.attempt(() -> {
                        Node value = values.resolve(node, scope, wanted);
                        if (WIDE_NUMBERS.contains(slot.wants())) {
                            return conversions.writtenAs(value, wanted, taker);
                        }
                        return TypeNotation.isGroup(slot.wants())
                                ? conversions.require(
                                        value, type -> TypeNotation.admits(slot.wants(), type), slot.wants(), taker)
                                : conversions.to(value, wanted, taker);
                    })
                    .orElse(node));
        }
        return resolved;
    }

    /** A field that is final or annotated gets its value from elsewhere, and every language can zero a number. */
    private static boolean needsFirstValue(Use use, Type type) {
        return !use.element().is(Kind.FIELD)
                || !(type.isPrimitive()
                        || use.hasModifier("final")
                        || !use.part("annotations").isEmpty());
    }

    private @Nullable Variable declare(Use use, Scope scope, Scope inner) {
        String name = use.text("name");
        if (name.isEmpty() || use.text("type").isEmpty()) {
            return null;
        } else if (use.element().is(Kind.FIELD)) {
            return members.field(scope.types().get(0), name).orElse(null);
        } else if (!use.element().is(Kind.STATEMENT)) {
            return null;
        }
        Type type = Type.parse(use.text("type"));
        Type given = use.is(Use.FOR_EACH)
                ? facts.type(use.part("collection").get(0)).item()
                : use.children().stream()
                        .filter(node -> !(node instanceof Node.Text))
                        .findFirst()
                        .map(facts::type)
                        .orElse(type);
        if (use.is(Use.FOR_EACH) && !given.fits(type)) {
            mistakes.add(use.place(), "these items are of type " + given + ", which is no " + type + ".");
        }
        Variable variable = new Variable(name, type.is(Family.UNKNOWN) ? given : type, false);
        boolean hasBody = use.element().hasSectionOf(Kind.STATEMENT);
        add(variable, use, hasBody ? inner : scope);
        return variable;
    }

    private void declareParameters(List<Node> parameters, Scope method) {
        for (Node node : parameters) {
            if (!(node instanceof Use use) || !use.text("name").isEmpty()) {
                Parameter parameter = Parameter.of(node);
                Variable variable = new Variable(parameter.name(), parameter.type(), false);
                add(variable, facts.bound(node, variable), method);
            }
        }
    }

    private void add(Variable variable, Node declaration, Scope scope) {
        if (scope.locals().put(variable.name(), variable) != null) {
            mistakes.add(
                    declaration.place(),
                    "there is already a variable \"" + variable.name()
                            + "\" here. To change it, use \"Assign value\".");
        }
    }

    private static Scope scopeWithin(Use use, Scope scope) {
        if (use.element().sections().isEmpty()) {
            return scope;
        } else if (use.element().is(Kind.DECLARATION)) {
            return scope.inType(use.text("name"));
        } else if (use.element().is(Kind.METHOD)) {
            return scope.inMethod(use.text("type").isEmpty() ? Type.VOID : Type.parse(use.text("type")));
        }
        return use.is(Use.BRANCH) ? scope.inParallel() : scope.inBlock(false);
    }

    private static void checkJump(Use use, Scope scope) {
        if (JUMPS.contains(use.element().phrase()) && !scope.inLoop()) {
            throw new FlowException(
                    use.place(),
                    use.element() + " must stand in a loop" + (scope.inBranch() ? " within its own branch." : "."));
        } else if (StreamSteps.ENDINGS.contains(use.element().phrase()) && scope.inBranch()) {
            throw new FlowException(
                    use.place(),
                    use.element() + " cannot stand in a branch of PARALLEL. Put it after END OF PARALLEL.");
        } else if (use.is("Return") && scope.inBranch()) {
            throw new FlowException(
                    use.place(),
                    "a branch of PARALLEL cannot return. Assign the value to a variable, and return that afterwards.");
        }
    }

    private static Use asEntryPoint(Use use) {
        boolean main = use.element().is(Kind.METHOD)
                && use.text("name").equals("main")
                && use.part("modifiers").isEmpty();
        return main && use.element().slot("modifiers").isPresent()
                ? use.with("modifiers", List.of(new Node.Text("public static", use.place())))
                : use;
    }
}
