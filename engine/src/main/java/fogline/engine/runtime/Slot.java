package fogline.engine.runtime;

import java.util.ArrayDeque;

/** A place in a stage's output, kept for work that is under way. It holds results, and slots within it, in order. */
final class Slot {
    /** An event for one branch, or a slot that has to empty first. */
    sealed interface Item {}

    record Result(int branch, Event event) implements Item {}

    record Reserved(Slot slot) implements Item {}

    final ArrayDeque<Item> items = new ArrayDeque<>();
    boolean complete;
}
