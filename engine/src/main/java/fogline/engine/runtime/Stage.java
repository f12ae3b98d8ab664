package fogline.engine.runtime;

import fogline.api.io.TimedSink;
import fogline.engine.journal.Witness;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A queue, the work that empties it, and the stages that get the results. Results leave in the order of the events that
 * caused them, however the work was spread over threads. The scheduler's monitor guards all of it.
 */
final class Stage {
    /** The branch that rejects leave by. */
    static final int REJECTS = -1;
    /** The branch of an event that is for every reader, as time is. */
    static final int EVERY_BRANCH = -2;

    private static final int MAX_SLOTS = 64;
    private static final long MAX_HELD_BYTES = 1 << 20;

    /** Which threads do the work. */
    enum Threading {
        /** Any number of the pool's, at once. */
        PARALLEL,
        /** One of the pool's at a time. */
        SERIAL,
        /** One of its own, since the work waits for the world outside. */
        BLOCKING,
        /** None: its queue is emptied through {@link Ports}. */
        NETWORK
    }

    private record Edge(int branch, Stage to, int input) {}

    final String step;
    final Threading threading;
    final Work work;

    /** Those that its records lead to. */
    final List<TimedSink> timedSinks = new ArrayList<>();

    final Inbox inbox = new Inbox();
    final Meter meter = new Meter();
    /** Of what leaves it if it {@link #passesOn}, and else of what arrives. */
    final Tap tap = new Tap();

    /** Hears of its rejects, if the flow keeps a journal, and of its records if it {@link #passesOn}. */
    @Nullable
    Witness witness;

    /** Whether its step's records leave from here. */
    boolean passesOn;

    private final List<Edge> edges = new ArrayList<>();
    private final Slot output = new Slot();
    private int running;
    private int slots;
    private long heldBytes;
    private long completed;

    Stage(String step, Threading threading, Work work) {
        this.step = step;
        this.threading = threading;
        this.work = work;
    }

    void feed(int branch, Stage to, int input) {
        edges.add(new Edge(branch, to, input));
    }

    /** @param releasing whether work may output of its own accord */
    boolean canStart(boolean releasing) {
        return (!inbox.isEmpty() || (releasing && work.isDue()))
                && (running == 0 || threading == Threading.PARALLEL)
                && slots < MAX_SLOTS
                && heldBytes < MAX_HELD_BYTES
                && !isBackedUp();
    }

    boolean isBackedUp() {
        for (int i = 0; i < edges.size(); i++) {
            if (edges.get(i).to().inbox.isFull()) {
                return true;
            }
        }
        return false;
    }

    /** How many slots have been passed on, which shows whether it moves. */
    long completed() {
        return completed;
    }

    boolean isIdle() {
        return inbox.isEmpty() && slots == 0;
    }

    /** Keeps a place for the results of a task that starts now. */
    Slot start() {
        running++;
        return reserve(output);
    }

    void finish(Slot task, List<Inbox.Entry> handled) {
        meter.handled(handled, work instanceof PooledWork);
        for (int i = 0; !passesOn && i < handled.size(); i++) {
            tap.offer(handled.get(i).event());
        }
        running--;
        complete(task);
    }

    Slot reserve(Slot within) {
        Slot slot = new Slot();
        within.items.add(new Slot.Reserved(slot));
        slots++;
        return slot;
    }

    void complete(Slot slot) {
        slot.complete = true;
        release(output);
    }

    void add(Slot slot, int branch, Event event) {
        meter.emitted(branch, event);
        if (passesOn && branch != REJECTS) {
            tap.offer(event);
        }
        slot.items.add(new Slot.Result(branch, event));
        heldBytes += event.bytesHeld();
        release(output);
    }

    /** Passes on whatever has nothing unfinished before it, and tells whether that was the last of this slot. */
    private boolean release(Slot slot) {
        while (!slot.items.isEmpty()) {
            Slot.Item first = slot.items.getFirst();
            if (first instanceof Slot.Result result) {
                heldBytes -= result.event().bytesHeld();
                deliver(result);
            } else if (release(((Slot.Reserved) first).slot())) {
                slots--;
                completed++;
            } else {
                return false;
            }
            slot.items.removeFirst();
        }
        return slot.complete;
    }

    private void deliver(Slot.Result result) {
        for (Edge edge : edges) {
            if (result.branch() == EVERY_BRANCH ? edge.branch() != REJECTS : result.branch() == edge.branch()) {
                edge.to().inbox.add(edge.input(), result.event());
            }
        }
    }
}
