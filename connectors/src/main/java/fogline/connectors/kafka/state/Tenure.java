package fogline.connectors.kafka.state;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who has a flow, as far as the {@link Announcement}s that one process has heard tell. Any thread may call it. */
final class Tenure {
    private final String self;
    private @Nullable Announcement holder;
    private long takenAt = -1;
    private long askedAt = Long.MAX_VALUE;
    private boolean stopped = true;
    private boolean complete = true;
    private boolean inherited = true;
    private boolean wanted;
    private boolean foreign;
    private long answerTicks = System.nanoTime();

    Tenure(String self) {
        this.self = self;
    }

    synchronized void hear(Optional<Announcement> heard, long offset) {
        foreign |= heard.isEmpty();
        heard.ifPresent(announcement -> {
            boolean byHolder = isHeldBy(announcement.process());
            switch (announcement.kind()) {
                case ASK -> wanted |= isHeldBy(self) && !byHolder;
                case STOPPING -> answerTicks = byHolder ? System.nanoTime() : answerTicks;
                case DONE, FAILED -> {
                    stopped |= byHolder;
                    complete |= byHolder && announcement.kind() == Announcement.Kind.DONE;
                }
                case TAKEN -> {
                    if (!announcement.process().equals(self) || !byHolder) {
                        inherited = complete;
                    }
                    holder = announcement;
                    takenAt = byHolder ? takenAt : offset;
                    stopped = false;
                    complete = false;
                }
            }
        });
    }

    /** Notes where this process has asked. Whoever takes the flow after that has won. */
    synchronized void asked(long offset) {
        askedAt = offset;
        answerTicks = System.nanoTime();
    }

    synchronized boolean hasAsked() {
        return askedAt != Long.MAX_VALUE;
    }

    synchronized boolean isHeldBy(String process) {
        return holder != null && holder.process().equals(process);
    }

    synchronized boolean isLost() {
        return takenAt > askedAt && !isHeldBy(self);
    }

    /** Whether this process has the flow, and another has asked for it. */
    synchronized boolean isWanted() {
        return wanted && !stopped && isHeldBy(self);
    }

    /** Whether another process has the flow and has not said that it has stopped. */
    synchronized boolean isOccupied() {
        return !stopped && !isHeldBy(self);
    }

    /** The time since this process asked, or since the holder last answered. */
    synchronized Duration silence() {
        return Duration.ofNanos(System.nanoTime() - answerTicks);
    }

    /** Whether the entries showed all that had been done when the holder took them. */
    synchronized boolean wasTakenComplete() {
        return inherited;
    }

    synchronized long takenAt() {
        return takenAt;
    }

    /** The name of the flow whose state this is. */
    synchronized Optional<String> flow() {
        return Optional.ofNullable(holder).map(Announcement::flow);
    }

    /** Whether there were messages that are no announcements. */
    synchronized boolean hasForeign() {
        return foreign;
    }
}
