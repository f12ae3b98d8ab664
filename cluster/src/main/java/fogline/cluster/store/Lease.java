package fogline.cluster.store;

import fogline.engine.buffer.Outage;
import fogline.engine.buffer.Waiting;
import fogline.engine.file.FileErrors;
import fogline.engine.mirror.Board;
import fogline.engine.mirror.StateLog;
import fogline.engine.worker.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The right to a flow's state. Its holder answers each {@link Claim}, and writes nothing while there is none. Whenever
 * it finds no question open, it knows that it will keep the right for the whole of a claim's silence.
 */
final class Lease implements Closeable {
    /** Half the silence, which leaves the other half for what is done on the strength of it. */
    private static final long TRUSTED_NANOS = Claim.SILENCE_NANOS / 2;

    private static final long WATCH_MILLIS = 250;
    private static final long NOTICE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private interface Attempt<T> {
        T make() throws IOException;
    }

    /** By two clocks: one may stop while a machine sleeps, and the other may be set. */
    private record Moment(long nanos, long millis) {
        static Moment now() {
            return new Moment(System.nanoTime(), System.currentTimeMillis());
        }

        boolean isRecent() {
            return System.nanoTime() - nanos < TRUSTED_NANOS
                    && TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis() - millis) < TRUSTED_NANOS;
        }
    }

    final String id = UUID.randomUUID().toString();
    private final Board board;
    private final String flow;
    private final Consumer<String> notices;
    private final Outage outage;
    private final CompletableFuture<Boolean> lost = new CompletableFuture<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile @Nullable Moment proven;
    private volatile boolean claimed;
    private volatile boolean hurried;

    Lease(Board board, String flow, Consumer<String> notices) {
        this.board = board;
        this.flow = flow;
        this.notices = notices;
        outage = new Outage(notice -> notices.accept("store: " + notice));
    }

    /** Waits for as long as another holder is alive, and through outages. An interrupt ends the wait. */
    Tenancy await() throws IOException {
        Claim claim = claim();
        long began = System.nanoTime();
        boolean told = false;
        while (true) {
            Optional<Tenancy> taken = patiently(claim::advance);
            if (taken.isPresent()) {
                return hold(taken.get());
            }
            if (hurried || isClosed()) {
                throw new InterruptedIOException("the flow was stopped while another node had it");
            }
            if (!told && System.nanoTime() - began > NOTICE_NANOS) {
                told = true;
                notices.accept("waiting, since another node runs this flow and still reaches the store");
            }
        }
    }

    /** Takes it for a short job, which no outage should hold up. */
    Tenancy takeUnlessInUse() throws IOException {
        hurry();
        for (Claim claim = claim(); !claim.isAnswered(); ) {
            Optional<Tenancy> taken = claim.advance();
            if (taken.isPresent()) {
                return hold(taken.get());
            }
        }
        throw new InUse(flow);
    }

    /** Returns only while nobody else can take the state. It asks the store only if it has not lately. */
    void confirm() throws IOException {
        for (Moment last = proven; last == null || !last.isRecent() || isLost(); last = proven) {
            prove();
        }
    }

    /** Returns only if nobody had taken the state when it was called. */
    void prove() throws IOException {
        change(UnaryOperator.identity());
    }

    void change(UnaryOperator<Tenancy> change) throws IOException {
        patiently(() -> changeOnce(change));
    }

    void whenLost(Runnable action) {
        var unused = lost.thenRun(action);
    }

    boolean isLost() {
        return lost.isDone();
    }

    void hurry() {
        hurried = true;
    }

    /** Lets the next in at once, if the store can be reached. */
    @Override
    public void close() {
        if (isClosed()) {
            return;
        }
        closed.countDown();
        boolean interrupted = Thread.interrupted();
        try {
            if (claimed && !isLost()) {
                changeOnce(tenancy -> tenancy.heldBy("", ""));
            }
        } catch (IOException e) {
            // The next one then waits for the silence.
        } finally {
            proven = null;
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Claim claim() {
        claimed = true;
        return new Claim(board, flow, id);
    }

    private Tenancy hold(Tenancy taken) {
        Daemons.named("fogline-lease").newThread(this::watch).start();
        return taken;
    }

    private boolean changeOnce(UnaryOperator<Tenancy> change) throws IOException {
        while (true) {
            Moment before = Moment.now();
            Optional<Board.Posted> posted = board.read(Tenancy.key(flow));
            Tenancy found = Tenancy.of(posted, board);
            if (!found.holder().equals(id)) {
                if (!isClosed()) {
                    lost.complete(true);
                }
                throw new StateLog.Displaced();
            }
            Tenancy next = change.apply(found.withAsked(false));
            if (next.equals(found) || board.replace(Tenancy.key(flow), posted, next.toBytes())) {
                proven = isClosed() ? null : before;
                return true;
            }
        }
    }

    private void watch() {
        try {
            while (!isLost() && !closed.await(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
                try {
                    changeOnce(UnaryOperator.identity());
                } catch (IOException e) {
                    // Those who need the lease report it.
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private <T> T patiently(Attempt<T> attempt) throws IOException {
        while (true) {
            if (isLost() || isClosed()) {
                throw new StateLog.Displaced();
            }
            try {
                T result = attempt.make();
                outage.over();
                return result;
            } catch (IOException e) {
                if (hurried || e instanceof StateLog.Displaced) {
                    throw e;
                }
                if (Thread.currentThread().isInterrupted()) {
                    throw Waiting.interrupted();
                }
                outage.failed(FileErrors.describe(e));
            }
        }
    }

    private boolean isClosed() {
        return closed.getCount() == 0;
    }
}
