package fogline.scheme.cpp;

import fogline.api.option.Place;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What one method does to arrays and lists, in the order written. */
final class Accesses {
    /** A rank is how deeply a collection nests: 1 for int[], 2 for int[][]. These two stand for what changes no collection. */
    static final int READ = 0;

    static final int REPLACED = Integer.MAX_VALUE;

    /** A point in the method, and the blocks around it, outermost first. */
    record Moment(int order, List<Block> blocks) {}

    /** Statements that run one after the other, from this order on. */
    record Block(int start, boolean repeats) {}

    /** A read, a new value, or a change to a collection of this rank that the variable is or holds. */
    record Access(int rank, Moment moment) {}

    /** C++ copies a collection here, where Java would share it. */
    record Copy(Variable from, Variable to, int rank, Moment moment, Place place) {}

    final List<Copy> copies = new ArrayList<>();
    private final Map<Variable, List<Access>> byVariable = new HashMap<>();
    private final Map<Variable, Integer> declared = new HashMap<>();
    private List<Block> blocks = List.of();
    private int order;

    static int rank(Type type) {
        return type.isCollection() ? 1 + rank(type.item()) : 0;
    }

    Moment now() {
        return new Moment(++order, blocks);
    }

    void within(boolean repeats, boolean isBlock, Runnable statements) {
        if (!isBlock) {
            statements.run();
            return;
        }
        List<Block> outer = blocks;
        blocks = Stream.concat(outer.stream(), Stream.of(new Block(++order, repeats)))
                .toList();
        statements.run();
        blocks = outer;
    }

    void declare(Variable variable) {
        declared.put(variable, ++order);
    }

    boolean isLocal(Variable variable) {
        return declared.containsKey(variable);
    }

    void add(Variable variable, int rank) {
        byVariable.computeIfAbsent(variable, unused -> new ArrayList<>()).add(new Access(rank, now()));
    }

    List<Access> of(Variable variable) {
        return byVariable.getOrDefault(variable, List.of());
    }

    /** Whether one moment may follow another while the variable lives. */
    boolean mayFollow(Moment later, Moment earlier, Variable variable) {
        return later.order > earlier.order
                || earlier.blocks.stream()
                        .anyMatch(block -> block.repeats
                                && block.start > declared.getOrDefault(variable, 0)
                                && later.blocks.contains(block));
    }

    /** The accesses to a variable that may follow a moment while {@code living} lives. */
    List<Access> after(Moment moment, Variable living, Variable variable) {
        return of(variable).stream()
                .filter(access -> mayFollow(access.moment, moment, living))
                .toList();
    }

    /** Whether the variable gets a new value before anything else is done with it. */
    boolean isReplacedAfter(Moment moment, Variable variable) {
        return of(variable).stream()
                .filter(access -> access.moment.order > moment.order)
                .findFirst()
                .filter(next -> next.rank == REPLACED && next.moment.blocks.equals(moment.blocks))
                .isPresent();
    }
}
