package fogline.scheme.meaning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What surrounds a statement.
 *
 * @param types the names of the enclosing types, innermost first
 * @param result what the method returns
 * @param inBranch whether it is in a branch of PARALLEL, which nothing may jump out of
 */
record Scope(List<String> types, Map<String, Variable> locals, Type result, boolean inLoop, boolean inBranch) {
    static Scope outermost() {
        return new Scope(List.of(), new HashMap<>(), Type.UNKNOWN, false, false);
    }

    Scope inType(String name) {
        List<String> nested = new ArrayList<>(types);
        nested.add(0, name);
        return new Scope(nested, new HashMap<>(), Type.UNKNOWN, false, false);
    }

    Scope inMethod(Type itsResult) {
        return new Scope(types, new HashMap<>(), itsResult, false, false);
    }

    Scope inBlock(boolean loop) {
        return new Scope(types, new HashMap<>(locals), result, inLoop || loop, inBranch);
    }

    Scope inParallel() {
        return new Scope(types, new HashMap<>(locals), result, false, true);
    }

    Optional<Variable> variable(String name, Members members) {
        return Optional.ofNullable(locals.get(name))
                .or(() -> types.stream()
                        .flatMap(type -> members.field(type, name).stream())
                        .findFirst());
    }
}
