package fogline.scheme.cpp;

import fogline.api.option.FlowException;
import fogline.scheme.meaning.Variable;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses a copy that could be told from Java's sharing: one side is changed afterwards, and the other is still in use. */
record CopyCheck(CollectionFlow flow, Accesses method) {
    static void run(CollectionFlow flow) {
        for (Accesses method : flow.methods()) {
            method.copies.forEach(new CopyCheck(flow, method)::check);
        }
    }

    private void check(Accesses.Copy copy) {
        boolean moved = method.isReplacedAfter(copy.moment(), copy.from())
                && (method.isLocal(copy.from()) || copy.from().isField());
        boolean whole = copy.from() == copy.to()
                && copy.rank() == Accesses.rank(copy.to().type());
        if (!moved
                && !whole
                && ((isChanged(copy.from(), copy, new HashSet<>()) && isUsed(copy.to(), copy))
                        || (isChanged(copy.to(), copy, new HashSet<>()) && isUsed(copy.from(), copy)))) {
            throw new FlowException(
                    copy.place(),
                    "in Java, \"" + copy.to().name() + "\" would share these items with \""
                            + copy.from().name()
                            + "\", and they are changed later; C++ would copy them. Write Copy (...) around this, or use one variable.");
        }
    }

    private boolean isUsed(Variable variable, Accesses.Copy copy) {
        return !method.isLocal(variable)
                || method.after(copy.moment(), variable, variable).stream()
                        .anyMatch(access -> access.rank() != Accesses.REPLACED);
    }

    private boolean isChanged(Variable variable, Accesses.Copy copy, Set<Variable> seen) {
        Stream<Accesses.Access> elsewhere = flow.methods().stream()
                .filter(other -> variable.isField() && other != method)
                .flatMap(other -> other.of(variable).stream());
        return seen.add(variable)
                && (Stream.concat(method.after(copy.moment(), variable, variable).stream(), elsewhere)
                                .anyMatch(access -> access.rank() != Accesses.READ && access.rank() <= copy.rank())
                        || method.copies.stream()
                                .anyMatch(next -> next.from() == variable
                                        && next.to() != copy.to()
                                        && method.mayFollow(next.moment(), copy.moment(), variable)
                                        && isChanged(
                                                next.to(),
                                                new Accesses.Copy(
                                                        variable,
                                                        next.to(),
                                                        Math.min(copy.rank(), next.rank()),
                                                        next.moment(),
                                                        next.place()),
                                                seen)));
    }
}
