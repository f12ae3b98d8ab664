package fogline.scheme.meaning;

import static fogline.scheme.tree.Expression.Form.BINARY;
import static fogline.scheme.tree.Expression.Form.CALL;
import static fogline.scheme.tree.Expression.Form.FIELD;
import static fogline.scheme.tree.Expression.Form.NAME;
import static fogline.scheme.tree.Expression.Form.NEW;

import fogline.api.option.FlowException;
import fogline.engine.text.Wording;
import fogline.scheme.library.Element;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds what a call or a field is: one of the scheme's own, an element in another spelling, or something that passes through. */
final class Calls {
    private static final Set<String> LIST_MAKERS = Set.of("List.of", "Arrays.asList");

    private final Library library;
    private final Members members;
    private final Facts facts;
    private final ValueResolver values;
    private final Map<String, List<Element>> bySpelling = new HashMap<>();

    Calls(Library library, Members members, Facts facts, ValueResolver values) {
        this.library = library;
        this.members = members;
        this.facts = facts;
        this.values = values;
        for (Element element : library.elements()) {
            element.spellings()
                    .forEach(spelling -> bySpelling
                            .computeIfAbsent(spelling, unused -> new ArrayList<>())
                            .add(element));
        }
    }

    Node resolve(Expression call, Scope scope, Type hint) {
        if (call.form() == NEW) {
            return creation(call, scope, hint);
        } else if (call.form() != CALL) {
            return member(call, scope, hint);
        }
        List<Use> own = scope.types().stream()
                .map(type -> members.methods(type, call.text()))
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of());
        Optional<Use> element = own.isEmpty() ? spelled(call.text(), call.operands(), call) : Optional.empty();
        return element.isPresent()
                ? values.resolve(element.get(), scope, hint)
                : calling(call, List.of(), call.operands(), own, scope);
    }

    private Node member(Expression call, Scope scope, Type hint) {
        Node target = values.resolve(call.operand(0), scope, Type.UNKNOWN);
        Type type = facts.type(target);
        List<Node> arguments = call.operands().subList(1, call.operands().size());
        List<Node> all = new ArrayList<>(arguments);
        all.add(0, target);
        String qualified = qualifier(target) + call.text();
        if (LIST_MAKERS.contains(qualified)) {
            return values.items(call.with(arguments), scope, hint.is(Family.LIST) ? hint : Type.listOf(Type.UNKNOWN));
        } else if ((type.isKnown() || members.isEnum(type.name()))
                && call.text().equals("equals")
                && arguments.size() == 1) {
            return values.resolve(new Expression(BINARY, "==", all, call.place()), scope, hint);
        } else if (type.is(Family.LIST) && call.text().equals("remove") && arguments.size() == 1) {
            all.set(1, position(arguments.get(0), scope));
        }
        Optional<Use> element = type.isKnown()
                ? spelled("." + call.text(), all, call)
                : qualified.equals(call.text()) ? Optional.empty() : spelled(qualified, arguments, call);
        if (element.isPresent()) {
            return values.resolve(element.get(), scope, hint);
        } else if (call.form() == FIELD) {
            Expression field = call.with(all);
            return members.field(type.name(), call.text())
                    .map(variable -> facts.bound(field, variable))
                    .orElseGet(() -> facts.typed(
                            field,
                            members.hasConstant(type.name(), call.text())
                                    ? type
                                    : members.hasType(type.name()) && members.hasType(call.text())
                                            ? Type.parse(call.text())
                                            : Type.UNKNOWN));
        }
        return calling(call, List.of(target), arguments, members.methods(type.name(), call.text()), scope);
    }

    /** Java takes an Integer for the item to remove, and an int for its position. */
    private Node position(Node written, Scope scope) {
        Node value = values.resolve(written, scope, Type.INT);
        if (facts.type(value).isNumber() && facts.type(value).boxed()) {
            throw new FlowException(
                    written.place(),
                    "this could mean an item or its position. Write Remove item (list, position), or Remove item (list, Position in list (list, item)).");
        }
        return value;
    }

    /** A new list becomes its items, or a copy of another. */
    private Node creation(Expression call, Scope scope, Type hint) {
        Type written = Type.parse(call.text());
        if (!written.is(Family.LIST)) {
            return facts.typed(
                    calling(call, List.of(), call.operands(), members.methods(written.name(), written.name()), scope),
                    written);
        }
        Type type = written.item().is(Family.UNKNOWN) && hint.is(Family.LIST) ? hint : written;
        Node from = call.operands().isEmpty() ? null : values.resolve(call.operand(0), scope, type);
        if (from == null || facts.type(from).isWhole()) {
            return values.items(call.with(List.of()), scope, type);
        } else if (from instanceof Expression items && items.form() == Expression.Form.ITEMS) {
            return from;
        }
        return facts.type(from).is(Family.LIST)
                ? values.resolve(spelled(".clone", List.of(from), call).orElseThrow(), scope, hint)
                : facts.typed(call.with(List.of(from)), type);
    }

    private Node calling(Expression call, List<Node> target, List<Node> written, List<Use> overloads, Scope scope) {
        List<Use> sized = overloads.stream()
                .filter(method -> Parameter.allOf(method).size() == written.size() && !isVariadic(method))
                .toList();
        boolean mayBeInherited = overloads.isEmpty() || overloads.stream().anyMatch(Calls::isVariadic);
        if (sized.isEmpty() && !mayBeInherited && !call.text().equals("toString")) {
            throw new FlowException(
                    call.place(),
                    "\"" + call.text() + "\" takes "
                            + Wording.counted(Parameter.allOf(overloads.get(0)).size(), "argument")
                            + ", and here it has " + written.size()
                            + ".");
        }
        List<Node> arguments = IntStream.range(0, written.size())
                .mapToObj(i -> values.resolve(
                        written.get(i), scope, sized.size() == 1 ? wanted(sized.get(0), i) : Type.UNKNOWN))
                .toList();
        Optional<Use> chosen = sized.stream().min(Comparator.comparingInt(method -> distance(method, arguments)));
        List<Node> operands = new ArrayList<>(target);
        for (int i = 0; i < arguments.size(); i++) {
            operands.add(
                    chosen.isEmpty()
                            ? arguments.get(i)
                            : new Conversions(facts)
                                    .to(arguments.get(i), wanted(chosen.get(), i), "\"" + call.text() + "\""));
        }
        Expression resolved = call.with(operands);
        return chosen.map(method -> facts.calling(resolved, method, Type.parse(method.text("type"))))
                .orElseGet(() -> facts.typed(
                        resolved,
                        members.ofEnumMethod(
                                target.isEmpty()
                                        ? scope.types().stream().findFirst().orElse("")
                                        : facts.type(target.get(0)).name(),
                                call.text())));
    }

    /** How far the arguments must be widened. */
    private int distance(Use method, List<Node> arguments) {
        int misfit = 1000;
        return IntStream.range(0, arguments.size())
                .map(i -> {
                    Type given = facts.type(arguments.get(i));
                    return given.fits(wanted(method, i))
                            ? Math.abs(wanted(method, i).family().compareTo(given.family()))
                            : misfit;
                })
                .sum();
    }

    private Optional<Use> spelled(String spelling, List<Node> arguments, Expression call) {
        return bySpelling.getOrDefault(spelling, library.find(spelling).stream().toList()).stream()
                .filter(element -> element.parameters().size() == arguments.size()
                        && element.parameters().stream()
                                .noneMatch(slot -> slot.kind().isText()))
                .filter(element -> !spelling.startsWith(".")
                        || TypeNotation.admits(element.parameters().get(0).wants(), facts.type(arguments.get(0))))
                .findFirst()
                .map(element -> {
                    Map<String, List<Node>> parts = new HashMap<>();
                    List<Slot> slots = element.parameters();
                    IntStream.range(0, slots.size())
                            .forEach(i -> parts.put(slots.get(i).name(), List.of(arguments.get(i))));
                    return new Use(element, parts, call.place());
                });
    }

    /** Such as "System.out.", or empty if the target is no chain of outside names. */
    private String qualifier(Node target) {
        if (!(target instanceof Expression name) || facts.variable(name).isPresent()) {
            return "";
        }
        return name.form() == NAME
                ? name.text() + "."
                : name.form() == FIELD ? qualifier(name.operand(0)) + name.text() + "." : "";
    }

    private static Type wanted(Use method, int parameter) {
        return Parameter.allOf(method).get(parameter).type();
    }

    private static boolean isVariadic(Use method) {
        return Parameter.allOf(method).stream().anyMatch(Parameter::variadic);
    }
}
