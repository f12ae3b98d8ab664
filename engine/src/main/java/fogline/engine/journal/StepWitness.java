package fogline.engine.journal;

import fogline.api.data.Batch;
import fogline.api.data.Runs;
import fogline.engine.endpoint.Secrets;
import fogline.engine.flow.Node;
import java.util.List;

/** Turns what a step does into facts. */
final class StepWitness implements Witness {
    private static final int LONGEST_REASON = 1200;

    private final String step;
    private final List<String> branches;
    private final Fact.Queue queue;
    private final FrameWriter frames;
    private final Secrets secrets;
    private final Starter starter;

    StepWitness(Node node, FrameWriter frames, Secrets secrets, Starter starter) {
        this.step = node.name();
        this.branches = node.branches();
        this.queue =
                node instanceof Node.Write ? Fact.Queue.OUTBOX : node.isPooled() ? Fact.Queue.BACKLOG : Fact.Queue.NONE;
        this.frames = frames;
        this.secrets = secrets;
        this.starter = starter;
    }

    /** A reason as the journal keeps it. */
    static String kept(String reason, Secrets secrets) {
        String concealed = secrets.conceal(reason);
        return concealed.length() <= LONGEST_REASON ? concealed : concealed.substring(0, LONGEST_REASON) + "...";
    }

    @Override
    public void arrived(Batch batch) {
        // A queue is known by its length, so every row counts there.
        if (batch.runs() != null || queue != Fact.Queue.NONE) {
            frames.add(new Fact.Arrived(step, queue, batch.size(), batch.runs()), FrameWriter.Haste.LATER);
        }
    }

    @Override
    public Batch leaving(int branch, Batch batch) {
        Batch started = starter.start(batch);
        Runs runs = started.runs();
        if (runs != null) {
            frames.add(
                    new Fact.Left(step, branches.isEmpty() ? "" : branches.get(branch), runs), FrameWriter.Haste.LATER);
        }
        return started;
    }

    @Override
    public void rejected(Batch batch, int row, String reason) {
        refused(
                starter.isSource() ? Runs.ofRow(starter.start(batch.slice(row, row + 1)), 0) : Runs.ofRow(batch, row),
                reason);
    }

    @Override
    public void unreadable(String where, byte[] record, String reason) {
        refused(starter.start(where, record), reason);
    }

    @Override
    public void refused(long[] runs, String reason) {
        if (runs.length > 0) {
            frames.add(new Fact.Rejected(step, runs, kept(reason, secrets)), FrameWriter.Haste.SOON);
        }
    }
}
