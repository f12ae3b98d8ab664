package fogline.engine.mirror;

import static java.util.Objects.requireNonNull;

import fogline.api.io.CannotResume;
import fogline.engine.buffer.Outage;
import fogline.engine.checkpoint.Home;
import fogline.engine.mirror.StateLog.Predecessor;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The home of a flow that can move. Its folder is built from a {@link StateLog}, and all that counts goes back there. */
public final class Mirror implements Home, Closeable {
    private interface Attempt<T> {
        T make() throws IOException;
    }

    private final Path folder;
    private final StateLog log;
    private final Consumer<String> notices;
    private final Outage outage;
    private final CompletableFuture<Boolean> wanted = new CompletableFuture<>();
    private @Nullable Path leftBehind;
    private Predecessor predecessor = Predecessor.GONE;
    private volatile @Nullable Rounds rounds;
    private volatile boolean hurried;
    private volatile boolean down;
    private boolean withJournal;
    private boolean ran;
    private boolean left;

    /** @param folder an empty one */
    public Mirror(Path folder, StateLog log, Consumer<String> notices) {
        this.folder = folder;
        this.log = log;
        this.notices = notices;
        this.outage = new Outage(notice -> notices.accept("state: " + notice));
    }

    /** Fills an empty folder with what a log holds now. It disturbs nobody, and waits for no outage. */
    public static void copy(StateLog log, Path folder) throws IOException {
        Replica replica = new Replica(folder, new StateLogSize(), log.toString());
        log.read(replica);
        replica.requireWhole();
    }

    /** Has the journal kept in the log too. Otherwise it stays on this machine. */
    public void carryJournal() {
        withJournal = true;
    }

    /** Names state that an empty log must not silently replace. */
    public void insteadOf(Path earlier) {
        leftBehind = earlier;
    }

    @Override
    public void enter(Trial trial) throws IOException {
        StateLogSize logSize = new StateLogSize();
        Replica replica = new Replica(folder, logSize, log.toString());
        patiently(() -> log.read(replica));
        replica.requireWhole();
        if (leftBehind != null && logSize.changes() == 0) {
            throw new CannotResume("the flow is under way with its state in " + leftBehind
                    + ", which cannot be taken into " + log + ". Leave out --state to go on from there");
        }
        trial.run();
        predecessor = patientlyGet(() -> log.takeOver(replica, () -> wanted.complete(true)));
        replica.requireWhole();
        Uploads uploads = new Uploads(folder, log, logSize, withJournal);
        rounds = new Rounds(() -> patiently(uploads::upload));
        if (hasTakenOver()) {
            notices.accept("took over from another process"
                    + (predecessor == Predecessor.CUT_OFF ? ", which had crashed or did not stop when asked" : ""));
        }
    }

    @Override
    public boolean hasTakenOver() {
        return predecessor != Predecessor.GONE;
    }

    @Override
    public void whenWanted(Runnable stop) {
        var unused = wanted.thenRun(stop);
    }

    @Override
    public void secure() throws IOException {
        requireNonNull(rounds).await();
    }

    @Override
    public void confirm() throws IOException {
        log.confirm();
    }

    @Override
    public boolean isBehind() {
        return predecessor == Predecessor.CUT_OFF;
    }

    @Override
    public void hurry() {
        hurried = true;
        if (down) {
            requireNonNull(rounds).end(givenUp());
        }
    }

    @Override
    public void leave() throws IOException {
        ran = true;
        secure();
        left = true;
        log.release(true);
    }

    /** Whether this process has handed the flow to another, which asked for it. */
    public boolean hasYielded() {
        return left && wanted.isDone();
    }

    /** Whether another process has taken the flow before this one could hand it over. */
    public boolean isDisplaced() {
        return !left && log.isDisplaced();
    }

    @Override
    public void close() throws IOException {
        try (log) {
            Rounds started = rounds;
            if (started != null) {
                started.end(new InterruptedIOException("the run has ended"));
                if (!left && !down) {
                    log.release(!ran && !isBehind());
                }
            }
        }
    }

    private void patiently(Rounds.Job job) throws IOException {
        patientlyGet(() -> {
            job.run();
            return true;
        });
    }

    private <T> T patientlyGet(Attempt<T> attempt) throws IOException {
        while (true) {
            try {
                T result = attempt.make();
                down = false;
                outage.over();
                return result;
            } catch (StateLog.Unreachable e) {
                down = true;
                if (hurried) {
                    throw givenUp();
                }
                outage.failed(String.valueOf(e.getMessage()));
            }
        }
    }

    private IOException givenUp() {
        return new IOException("stopped without a last checkpoint, since " + log
                + " is out of reach. The same command resumes from the one before");
    }
}
