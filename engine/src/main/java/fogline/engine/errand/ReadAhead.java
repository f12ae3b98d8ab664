package fogline.engine.errand;

import fogline.engine.file.Cutter;
import fogline.engine.file.Stretch;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every node busy with a source's next stretches, and gives their reports in order. They are no part of the run
 * until then, so a checkpoint does not wait for them. One thread calls it, but for {@link #close}.
 */
final class ReadAhead {
    private static final long FIRST_BYTES = 8 << 10;
    private static final long MOST_BYTES = 32 << 20;
    private static final long NANOS_EACH = TimeUnit.MILLISECONDS.toNanos(150);
    private static final int MOST_FILES = 256;

    /** The memory for the outcomes of all errands that are out, and for those of one. */
    private static final long ALL_OUTCOMES = 64 << 20;

    private static final long ONE_OUTCOME = 4 << 20;

    /** Stretches, and their outcomes. */
    record Done(List<Cutter.Cut> cuts, StretchDesk.Report report) {}

    /** The reply gives the report, and is read only when its turn comes. */
    private record Errand(int node, List<Cutter.Cut> cuts, CompletableFuture<Post.Chore<StretchDesk.Report>> reply) {}

    private final Cutter cutter;
    private final StretchDesk desk;
    private final Post post;
    private final NodeChooser chooser;
    private final ErrandSize[] errandSizes;
    private final ArrayDeque<Errand> errands = new ArrayDeque<>();
    private final Semaphore news = new Semaphore(0);
    private boolean allCut;
    private @Nullable IOException failure;
    private volatile boolean closed;

    ReadAhead(Cutter cutter, StretchDesk desk) {
        this.cutter = cutter;
        this.desk = desk;
        post = desk.post;
        chooser = new NodeChooser(post);
        errandSizes = new ErrandSize[post.peers.count()];
        Arrays.setAll(errandSizes, node -> new ErrandSize(FIRST_BYTES, MOST_BYTES, NANOS_EACH));
    }

    /** Gives null at the end. The watermark is the one after all that it has given. */
    @Nullable
    Done next(long watermark) throws IOException {
        while (true) {
            news.drainPermits();
            send(watermark);
            Errand first = errands.peekFirst();
            if (closed) {
                throw new InterruptedIOException("the run has stopped");
            } else if (first != null && first.reply().isDone() && !post.isClosed()) {
                return finish(errands.removeFirst());
            } else if (first == null && failure != null) {
                throw failure;
            } else if (first == null && allCut) {
                return null;
            }
            // Once errands are closed, their failures are none of the flow. The run is closed next.
            news.acquireUninterruptibly();
        }
    }

    void close() {
        closed = true;
        news.release();
    }

    private void send(long watermark) {
        while (!allCut && errands.size() < 2 * chooser.capacity()) {
            int node = chooser.claim(true);
            if (node == NodeChooser.NONE) {
                return;
            }
            List<Cutter.Cut> cuts = cut(errandSizes[node].size());
            if (!cuts.isEmpty()) {
                errands.add(new Errand(node, cuts, start(node, cuts, watermark)));
                var unused = errands.getLast().reply().whenComplete((report, error) -> news.release());
            }
        }
    }

    /** Errands shrink towards the end, so that all nodes finish together. An error waits for its turn. */
    private List<Cutter.Cut> cut(long usual) {
        long wanted = Math.max(1 + usual / 8, Math.min(usual, cutter.bytesLeft() / chooser.capacity()));
        List<Cutter.Cut> cuts = new ArrayList<>();
        try {
            while (wanted > 0 && cuts.size() < MOST_FILES && !allCut) {
                Cutter.Cut cut = cutter.next(wanted);
                allCut = cut == null;
                if (cut != null) {
                    cuts.add(cut);
                    wanted -= cut.stretch().bytes();
                }
            }
        } catch (IOException e) {
            failure = e;
            allCut = true;
        }
        return cuts;
    }

    private CompletableFuture<Post.Chore<StretchDesk.Report>> start(int node, List<Cutter.Cut> cuts, long watermark) {
        List<Stretch> stretches = cuts.stream().map(Cutter.Cut::stretch).toList();
        if (node == post.peers.self()) {
            return here(stretches, watermark).whenComplete((report, error) -> chooser.release(node, false));
        }
        return desk.ask(node, stretches, watermark)
                .whenComplete((reply, error) -> chooser.release(node, error != null))
                .<Post.Chore<StretchDesk.Report>>thenApply(reply -> () -> StretchDesk.Report.read(reply))
                .exceptionallyCompose(declined -> here(stretches, watermark));
    }

    private CompletableFuture<Post.Chore<StretchDesk.Report>> here(List<Stretch> stretches, long watermark) {
        return post.work(() -> desk.read(stretches, watermark)).thenApply(report -> () -> report);
    }

    private Done finish(Errand errand) throws IOException {
        StretchDesk.Report report = Post.resultOf(errand.reply()).run();
        long bytes =
                errand.cuts().stream().mapToLong(cut -> cut.stretch().bytes()).sum();
        long held = report.outcomes().stream().mapToLong(Outcome::bytesHeld).sum();
        long allowed = Math.min(ONE_OUTCOME, ALL_OUTCOMES / chooser.capacity());
        if (bytes > 0) {
            errandSizes[errand.node()].learn(bytes, report.nanos(), (double) bytes * allowed / Math.max(1, held));
        }
        return new Done(errand.cuts(), report);
    }
}
