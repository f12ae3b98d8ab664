package fogline.scheme.meaning;

import static java.util.Objects.requireNonNull;

import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.IdentityHashMap;
import java.util.Optional;

/** What is known of the nodes of a {@link Program}. */
public final class Facts {
    private final IdentityHashMap<Node, Type> types = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Variable> variables = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Use> methods = new IdentityHashMap<>();

    private final IdentityHashMap<Node, Expression> constants = new IdentityHashMap<>();

    Facts() {}

    public Type type(Node value) {
        return types.getOrDefault(value, Type.UNKNOWN);
    }

    /** The variable that a name or field refers to, or that an element or parameter declares. */
    public Optional<Variable> variable(Node node) {
        return Optional.ofNullable(variables.get(node));
    }

    /** The scheme's own method or constructor that a call runs, as it was written; its place tells it from overloads. */
    public Optional<Use> method(Node call) {
        return Optional.ofNullable(methods.get(call));
    }

    /** An enum's constant, as a call: its name, and its constructor's arguments. */
    public Expression constant(Node element) {
        return requireNonNull(constants.get(element));
    }

    /** Makes what is known of a node hold for a changed copy of it. */
    public <N extends Node> N copy(Node original, N copy) {
        variable(original).ifPresent(variable -> variables.put(copy, variable));
        return typed(copy, type(original));
    }

    void noteConstant(Node element, Expression call) {
        constants.put(element, call);
    }

    boolean has(Node value) {
        return types.containsKey(value);
    }

    <N extends Node> N typed(N value, Type type) {
        types.put(value, type);
        return value;
    }

    <N extends Node> N bound(N node, Variable variable) {
        variables.put(node, variable);
        return typed(node, variable.type());
    }

    <N extends Node> N calling(N call, Use method, Type result) {
        methods.put(call, method);
        return typed(call, result);
    }
}
