package fogline.engine.runtime;

import fogline.api.io.Piece;
import fogline.api.io.Source;
import fogline.api.step.Watermarks;
import fogline.engine.flow.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** An open source, read by a thread of its own. */
final class Intake {
    /** An input of a step with several, which this source leads to. */
    record Destination(StatefulWork step, int input) {}

    final String step;
    final List<Destination> destinations = new ArrayList<>();

    private final Source source;
    private final boolean live;
    private final Inbox inbox;
    private final WatermarkWork time;

    Intake(Node.Read node, Source source, Inbox inbox, WatermarkWork time) {
        this.step = node.name();
        this.source = source;
        this.live = node.reading().source().isLive();
        this.inbox = inbox;
        this.time = time;
    }

    /**
     * Reads to the end, or until the run stops.
     *
     * @param open whether the run takes input now
     */
    void read(Scheduler scheduler, BooleanSupplier open) {
        try {
            boolean more = true;
            while (more) {
                Piece piece = source.next();
                more = admit(piece == null ? new Event.Time(Watermarks.END) : new Event.Raw(piece), scheduler, open)
                        && piece != null;
            }
        } catch (IOException | RuntimeException | Error e) {
            scheduler.fail(step, e);
        }
    }

    /** Only meaningful while the run is drained. */
    boolean hasEnded() {
        return time.hasEnded();
    }

    private boolean admit(Event event, Scheduler scheduler, BooleanSupplier open) {
        scheduler.monitor.enter();
        try {
            // Once it has to wait, it waits for room for several pieces, which saves waking it for each.
            if (inbox.isFull() || !open.getAsBoolean() || !isWanted()) {
                scheduler.monitor.await(
                        () -> scheduler.isStopped() || (!inbox.isHalfFull() && open.getAsBoolean() && isWanted()));
            }
            if (!scheduler.isStopped()) {
                inbox.add(0, event);
            }
            return !scheduler.isStopped();
        } finally {
            scheduler.monitor.leave();
        }
    }

    /** A finite source pauses while its records would only pile up. A live one may have urgent work elsewhere. */
    private boolean isWanted() {
        return live
                || destinations.isEmpty()
                || destinations.stream().anyMatch(to -> to.step().needs(to.input()));
    }
}
