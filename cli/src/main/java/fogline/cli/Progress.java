package fogline.cli;

import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.runtime.Run;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Standard error during a run: notices, and on a terminal a progress bar once the run has taken a moment. */
final class Progress implements AutoCloseable {
    /** The launcher sets this, since Java cannot tell whether standard error is a terminal. */
    private static final String TERMINAL = "fogline.terminal";

    private static final int REFRESH_MILLIS = 250;
    private static final int WIDTH = 79;
    private static final int STEPS = 100;
    private static final String CLEAR_LINE = "\r\033[K";

    private final Flow flow;
    private final CountDownLatch closed = new CountDownLatch(1);
    private boolean drawn;

    Progress(Flow flow) {
        this.flow = flow;
    }

    void follow(Run run) {
        String terminal = System.getProperty(TERMINAL, "");
        // Records printed to the same screen would tear the bar apart, and show progress well enough.
        boolean printsRecords = terminal.contains("out")
                && flow.nodes(Node.Write.class).stream()
                        .anyMatch(node -> node.sink().usesStandardOutput());
        if (terminal.contains("err") && !printsRecords) {
            Thread thread = new Thread(() -> drawUntilClosed(run), "progress");
            thread.setDaemon(true);
            thread.start();
        }
    }

    synchronized void say(String notice) {
        clear();
        System.err.println(notice);
    }

    @Override
    public synchronized void close() {
        closed.countDown();
        clear();
    }

    private void drawUntilClosed(Run run) {
        if (closesSoon()) {
            return;
        }
        try (ProgressBar bar = new ProgressBarBuilder()
                .setInitialMax(STEPS)
                .setUnit("%", 1)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REFRESH_MILLIS)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(text -> draw(text, run), WIDTH))
                .build()) {
            do {
                bar.stepTo((long) (STEPS * share())).setExtraMessage(records(run));
            } while (!closesSoon());
        }
    }

    private double share() {
        return flow.nodes(Node.Read.class).stream()
                .mapToDouble(node -> node.reading().source().progress())
                .average()
                .orElse(0);
    }

    private boolean closesSoon() {
        try {
            return closed.await(REFRESH_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            return true;
        }
    }

    private synchronized void draw(String bar, Run run) {
        if (closed.getCount() > 0) {
            System.err.print(CLEAR_LINE + (Double.isNaN(share()) ? records(run) : bar));
            drawn = true;
        }
    }

    private void clear() {
        if (drawn) {
            System.err.print(CLEAR_LINE);
            drawn = false;
        }
    }

    private static String records(Run run) {
        return Summary.grouped(run.counts().read()) + " read";
    }
}
