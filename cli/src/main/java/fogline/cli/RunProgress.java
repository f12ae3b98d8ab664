package fogline.cli;

import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.runtime.Run;
import fogline.engine.state.Counts;
import fogline.engine.text.Wording;
import fogline.engine.worker.Daemons;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Standard error during a run: notices, and on a terminal a progress bar once the run has taken a moment. */
final class RunProgress implements AutoCloseable {
    /** The launcher sets this, since Java cannot tell which of the standard streams are a terminal. */
    static final String TERMINAL = "fogline.terminal";

    private static final int REFRESH_MILLIS = 250;
    private static final int WIDTH = 30;
    private static final String CLEAR_LINE = "\r\033[K";

    private final Flow flow;
    private final CountDownLatch closed = new CountDownLatch(1);
    private boolean drawn;

    RunProgress(Flow flow) {
        this.flow = flow;
    }

    void follow(Run run) {
        String terminal = System.getProperty(TERMINAL, "");
        // Records printed to the same screen would tear the bar apart, and show progress well enough.
        boolean printsRecords = terminal.contains("out")
                && flow.nodes(Node.Write.class).stream()
                        .anyMatch(node -> node.sink().usesStandardOutput());
        if (terminal.contains("err") && !printsRecords) {
            Daemons.named("progress").newThread(() -> drawUntilClosed(run)).start();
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
        try {
            while (!closed.await(REFRESH_MILLIS, TimeUnit.MILLISECONDS)) {
                Counts counts = run.counts();
                draw(bar() + Wording.grouped(counts.read()) + " read, " + Wording.grouped(counts.written())
                        + " written");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Nothing if the size of the input is not known. */
    private String bar() {
        double share = flow.nodes(Node.Read.class).stream()
                .mapToDouble(node -> node.reading().source().progress())
                .average()
                .orElse(0);
        int filled = (int) (WIDTH * share);
        return Double.isNaN(share)
                ? ""
                : "[" + "=".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + (int) (100 * share) + "%  ";
    }

    private synchronized void draw(String line) {
        if (closed.getCount() > 0) {
            System.err.print(CLEAR_LINE + line);
            drawn = true;
        }
    }

    private void clear() {
        if (drawn) {
            System.err.print(CLEAR_LINE);
            drawn = false;
        }
    }
}
