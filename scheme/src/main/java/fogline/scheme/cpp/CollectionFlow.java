package fogline.scheme.cpp;

import static fogline.scheme.cpp.Accesses.READ;
import static fogline.scheme.cpp.Accesses.REPLACED;
import static fogline.scheme.cpp.Accesses.rank;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Program;
import fogline.scheme.meaning.Variable;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Follows arrays and lists through a program: which are changed, which are other names for one, and where C++ would copy them. */
final class CollectionFlow {
    /** A local that is a C++ reference into what another variable holds. */
    record Reference(Variable to, Accesses.Moment moment, Accesses method) {}

    private final Facts facts;
    private final Effects effects;
    private final Map<Variable, Set<Integer>> changes = new HashMap<>();
    private final Map<Variable, Reference> references = new HashMap<>();
    private final Set<Variable> noReferences = new HashSet<>();
    /** The parameters and fields that a method may return. */
    private final Map<Place, Set<Variable>> returned = new HashMap<>();
    /** The variables in which a parameter is stored. */
    private final Map<Variable, Set<Variable>> stored = new HashMap<>();

    private final List<Accesses> methods = new ArrayList<>();
    private Accesses accesses = new Accesses();
    private boolean learned = true;

    CollectionFlow(Program program, Effects effects) {
        this.facts = program.facts();
        this.effects = effects;
        List<Node> members = program.scheme()
                .all()
                .filter(node -> node instanceof Use use
                        && (use.element().is(Kind.METHOD) || use.element().is(Kind.FIELD)))
                .toList();
        while (learned) {
            learned = false;
            methods.clear();
            references.clear();
            for (Node member : members) {
                accesses = new Accesses();
                methods.add(accesses);
                visit(member, member.place());
            }
            references.forEach((local, reference) -> learned |= mayDangle(local, reference) && noReferences.add(local));
        }
    }

    List<Accesses> methods() {
        return methods;
    }

    boolean isChanged(Variable variable) {
        return changes(variable).stream().anyMatch(rank -> rank != REPLACED);
    }

    boolean isReference(Variable local) {
        return references.containsKey(local);
    }

    /** Whether it is a variable or a part of one, and so no temporary. */
    boolean isStored(Node value) {
        return holder(value).isPresent();
    }

    private Set<Integer> changes(Variable variable) {
        return changes.getOrDefault(variable, Set.of());
    }

    private boolean mayDangle(Variable local, Reference reference) {
        Stream<Integer> ranks = reference.to.isField()
                ? methods.stream()
                        .flatMap(method -> method.of(reference.to).stream())
                        .map(Accesses.Access::rank)
                        .filter(rank -> rank != REPLACED || !reference.to.isFinal())
                : reference.method.after(reference.moment, local, reference.to).stream()
                        .map(Accesses.Access::rank);
        return ranks.anyMatch(rank -> rank > rank(local.type()));
    }

    private void visit(Node node, Place method) {
        if (node instanceof Use use) {
            accesses.within(use.is(Use.WHILE), use.element().hasSectionOf(Kind.STATEMENT), () -> element(use, method));
        } else if (node instanceof Expression expression) {
            expression(expression, method);
        }
    }

    private void element(Use use, Place method) {
        List<Node> values = use.values();
        values.forEach(value -> visit(value, method));
        List<Node> collections = values.stream()
                .filter(value -> facts.type(value).isCollection())
                .toList();
        if (use.is("Return")) {
            collections.forEach(value -> origins(value).forEach(origin -> learn(returned, method, origin)));
        } else if (Effects.isAction(use) && !use.is("Print") && !collections.isEmpty()) {
            change(collections.get(0), rank(facts.type(collections.get(0))));
            collections.stream().skip(1).forEach(item -> store(item, collections.get(0)));
        }
        Runnable declaration = () ->
                facts.variable(use).filter(one -> one.type().isCollection()).ifPresent(one -> declare(one, values));
        if (!use.is(Use.FOR_EACH)) {
            declaration.run();
        }
        for (Slot slot : use.element().slots()) {
            if (slot.kind() == Kind.STATEMENT || slot.kind() == Kind.BRANCH) {
                accesses.within(use.is(Use.FOR_EACH) || use.is(Use.PARALLEL), true, () -> {
                    declaration.run();
                    use.part(slot.name()).forEach(statement -> visit(statement, method));
                });
            }
        }
    }

    private void declare(Variable variable, List<Node> values) {
        if (!variable.isField()) {
            accesses.declare(variable);
        }
        for (Node value : values) {
            Optional<Variable> holder = holder(value);
            if (holder.isPresent()
                    && !variable.isField()
                    && !variable.isAssigned()
                    && !noReferences.contains(variable)) {
                references.put(variable, new Reference(root(holder.get()), accesses.now(), accesses));
            } else {
                copy(value, variable, rank(variable.type()));
            }
        }
    }

    private void expression(Expression expression, Place method) {
        List<Node> operands = expression.operands();
        Optional<Variable> replaced = expression.assigns() ? facts.variable(operands.get(0)) : Optional.empty();
        operands.stream()
                .skip(replaced.isPresent() && operands.get(0).children().isEmpty() ? 1 : 0)
                .forEach(operand -> visit(operand, method));
        if (facts.type(expression).isCollection()) {
            facts.variable(expression).ifPresent(variable -> accesses.add(root(variable), READ));
        }
        if (expression.assigns()) {
            replaced.filter(one -> one.type().isCollection()).ifPresent(one -> note(one, REPLACED));
            if (operands.get(0) instanceof Expression item && item.form() == Expression.Form.INDEX) {
                change(item.operand(0), rank(facts.type(item.operand(0))));
            }
            store(operands.get(operands.size() - 1), operands.get(0));
        }
        arguments(expression).forEach((parameter, argument) -> {
            List.copyOf(changes(parameter)).stream()
                    .filter(rank -> rank != REPLACED)
                    .forEach(rank -> change(argument, rank));
            for (Variable keeper : List.copyOf(stored.getOrDefault(parameter, Set.of()))) {
                Optional.ofNullable(arguments(expression).get(keeper)).ifPresent(other -> store(argument, other));
                if (keeper.isField()) {
                    copy(argument, keeper, rank(parameter.type()));
                }
            }
        });
    }

    private Map<Variable, Node> arguments(Expression call) {
        List<Variable> parameters =
                effects.callee(call).map(effects::parameters).orElse(List.of());
        Map<Variable, Node> arguments = new LinkedHashMap<>();
        for (int i = 0; i < parameters.size(); i++) {
            arguments.put(parameters.get(i), call.operand(call.operands().size() - parameters.size() + i));
        }
        return arguments;
    }

    private void change(Node collection, int rank) {
        if (!isStored(collection) && !origins(collection).isEmpty() && rank <= sharedRank(collection)) {
            throw new FlowException(
                    collection.place(),
                    "C++ would change a copy of this, where Java changes the original. Change it through its own variable.");
        }
        holder(collection).ifPresent(variable -> {
            learn(changes, variable, rank);
            note(root(variable), rank);
        });
    }

    private void note(Variable variable, int rank) {
        learn(changes, variable, rank);
        accesses.add(variable, rank);
    }

    private void store(Node value, Node target) {
        holder(target).ifPresent(variable -> copy(value, root(variable), rank(facts.type(value))));
    }

    private void copy(Node value, Variable to, int rank) {
        for (Variable from : origins(value)) {
            accesses.copies.add(
                    new Accesses.Copy(from, to, Math.min(rank, sharedRank(value)), accesses.now(), value.place()));
            learn(stored, from, to);
            List.copyOf(stored.getOrDefault(to, Set.of())).forEach(further -> learn(stored, from, further));
        }
    }

    /** A new collection shares only its items. */
    private int sharedRank(Node value) {
        boolean fresh = value instanceof Use || ((Expression) value).form() == Expression.Form.ITEMS;
        return rank(facts.type(value)) - (fresh ? 1 : 0);
    }

    /** The variables that Java would share some of this value with. */
    private Set<Variable> origins(Node value) {
        Set<Variable> origins = new LinkedHashSet<>();
        if (sharedRank(value) <= 0) {
            return origins;
        } else if (isStored(value)) {
            Variable root = root(holder(value).orElseThrow());
            origins.add(root);
            accesses.copies.stream()
                    .filter(copy -> copy.to() == root && accesses.isLocal(root) && !accesses.isLocal(copy.from()))
                    .forEach(copy -> origins.add(copy.from()));
        } else if (value instanceof Expression call && effects.callee(call).isPresent()) {
            for (Variable origin :
                    returned.getOrDefault(effects.callee(call).get().place(), Set.of())) {
                Optional.ofNullable(arguments(call).get(origin))
                        .ifPresent(argument -> origins.addAll(origins(argument)));
                if (origin.isField()) {
                    origins.add(origin);
                }
            }
        } else {
            value.children().stream()
                    .filter(child -> !(child instanceof Node.Text))
                    .forEach(child -> origins.addAll(origins(child)));
        }
        return origins;
    }

    private Optional<Variable> holder(Node value) {
        return value instanceof Expression item && item.form() == Expression.Form.INDEX
                ? holder(item.operand(0))
                : facts.variable(value);
    }

    private Variable root(Variable variable) {
        Reference reference = references.get(variable);
        return reference == null ? variable : reference.to;
    }

    private <K, V> void learn(Map<K, Set<V>> known, K key, V value) {
        learned |= known.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(value);
    }
}
