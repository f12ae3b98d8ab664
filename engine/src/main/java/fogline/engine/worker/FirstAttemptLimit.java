package fogline.engine.worker;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Limits how many pools are in their first attempt at once. Nothing is known of a pool before that, and a workflow of a
 * thousand steps side by side would otherwise start a thousand programs. The limit doubles while cores and memory are to spare.
 */
final class FirstAttemptLimit {
    private static final long REVIEW_NANOS = 400_000_000;

    private enum Stage {
        UNASKED,
        WAITING,
        UNDER_WAY,
        OVER
    }

    /** One pool's first attempt. Call it with no lock held. */
    final class Debut {
        private final Staffing staffing;
        private volatile Stage stage = Stage.UNASKED;
        private long order;
        private Runnable start = () -> {};

        private Debut(Staffing staffing) {
            this.staffing = staffing;
        }

        /** Only the first call counts. A pool of fixed size starts at once. */
        void ask(Runnable onItsTurn) {
            if (stage == Stage.UNASKED) {
                change(() -> {
                    if (stage == Stage.UNASKED && staffing.workers().isEmpty()) {
                        stage = Stage.WAITING;
                        start = onItsTurn;
                        order = asked++;
                        waiting.add(this);
                    }
                });
                if (staffing.workers().isPresent()) {
                    onItsTurn.run();
                    end();
                }
            }
        }

        void end() {
            if (stage != Stage.OVER) {
                change(() -> {
                    if (stage == Stage.WAITING) {
                        waiting.remove(this);
                    }
                    underWay -= stage == Stage.UNDER_WAY ? 1 : 0;
                    stage = Stage.OVER;
                });
            }
        }

        boolean isUnderWay() {
            return stage == Stage.UNDER_WAY;
        }
    }

    private final NavigableSet<Debut> waiting =
            new TreeSet<>(Comparator.<Debut>comparingInt(debut -> -debut.staffing.priority())
                    .thenComparingLong(debut -> debut.order));
    private final int usual;
    private int limit;
    private int underWay;
    private long asked;
    private long reviewedAt = System.nanoTime();
    private double loads;
    private int samples;

    FirstAttemptLimit(int usual) {
        this.usual = usual;
        this.limit = usual;
    }

    Debut of(Staffing staffing) {
        return new Debut(staffing);
    }

    /**
     * Takes a sample.
     *
     * @param load the share of the usable cores that all pools have wanted
     * @param fitInMemory how many first attempts like the largest of those under way
     */
    void review(long now, double load, double fitInMemory) {
        change(() -> {
            loads += load;
            samples++;
            if (now - reviewedAt >= REVIEW_NANOS) {
                limit = Math.max(usual, (int) (underWay * Math.min(2, samples / loads)));
                reviewedAt = now;
                loads = 0;
                samples = 0;
            }
            limit = (int) Math.max(1, Math.min(limit, fitInMemory));
        });
    }

    private void change(Runnable change) {
        List<Runnable> starts = new ArrayList<>();
        synchronized (this) {
            change.run();
            while (underWay < limit && !waiting.isEmpty()) {
                Debut next = requireNonNull(waiting.pollFirst());
                next.stage = Stage.UNDER_WAY;
                underWay++;
                starts.add(next.start);
            }
        }
        starts.forEach(Runnable::run);
    }
}
