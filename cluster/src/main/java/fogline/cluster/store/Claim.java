package fogline.cluster.store;

import fogline.engine.buffer.Waiting;
import fogline.engine.mirror.Board;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The wait for a flow's state. It is had at once if it is free or its holder's process has ended. Otherwise the holder
 * is asked, and loses it only if the question stands unanswered for {@link #SILENCE_NANOS}.
 */
final class Claim {
    static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long POLL_MILLIS = 50;
    /** A holder that answers is asked less and less often, down to this, since each question is a write. */
    private static final long LONGEST_PAUSE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Board board;
    private final String key;
    private final String self;
    private final long began = System.nanoTime();
    /** The version of the open question, and since when it has been seen. */
    private String question = "";

    private long seenSince = began;
    private boolean hasAsked;
    private boolean answered;

    Claim(Board board, String flow, String self) {
        this.board = board;
        this.key = Tenancy.key(flow);
        this.self = self;
    }

    /** Takes one step, and gives the tenancy once it is this claim's. */
    Optional<Tenancy> advance() throws IOException {
        Optional<Board.Posted> posted = board.read(key);
        Tenancy found = Tenancy.of(posted, board);
        long now = System.nanoTime();
        if (found.holder().equals(self)) {
            return Optional.of(found);
        }
        if (found.holder().isEmpty() || LinuxProcesses.hasEnded(found.process())) {
            return take(posted, found);
        }
        if (!found.asked()) {
            answered |= hasAsked;
            if (now - seenSince >= Math.min(LONGEST_PAUSE_NANOS, seenSince - began)) {
                hasAsked |= board.replace(key, posted, found.withAsked(true).toBytes());
                seenSince = now;
            }
        } else if (!question.equals(posted.orElseThrow().version())) {
            answered |= !question.isEmpty();
            hasAsked = true;
            question = posted.orElseThrow().version();
            seenSince = now;
        } else if (now - seenSince >= SILENCE_NANOS) {
            return take(posted, found.withShadowed(true));
        }
        Waiting.sleep(POLL_MILLIS);
        return Optional.empty();
    }

    /** Whether a holder has shown that it is alive. */
    boolean isAnswered() {
        return answered;
    }

    private Optional<Tenancy> take(Optional<Board.Posted> posted, Tenancy found) throws IOException {
        Tenancy taken = found.heldBy(self, LinuxProcesses.self());
        return board.replace(key, posted, taken.toBytes()) ? Optional.of(taken) : Optional.empty();
    }
}
