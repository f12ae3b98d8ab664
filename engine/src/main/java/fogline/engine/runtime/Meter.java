package fogline.engine.runtime;

import fogline.api.step.Watermarks;
import fogline.engine.flow.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Counts for one stage. The scheduler's monitor guards it. */
final class Meter {
    long recordsIn;
    long recordsOut;
    /** But for the first, which has the rest. */
    private long[] byBranch = new long[1];

    long rejects;
    long tasks;
    long nanos;
    long watermark = Watermarks.START;

    /** @param timeWaits whether time waits in a backlog, and so counts only when it leaves */
    void handled(List<Inbox.Entry> entries, boolean timeWaits) {
        long now = System.nanoTime();
        for (Inbox.Entry entry : entries) {
            if (entry.event() instanceof Event.Time time) {
                watermark = timeWaits ? watermark : Math.max(watermark, time.watermark());
            } else if (entry.event().bytesHeld() > 0) {
                recordsIn += rows(entry.event());
                tasks++;
                nanos += now - entry.addedAt();
            }
        }
    }

    void emitted(int branch, Event event) {
        if (branch == Stage.REJECTS) {
            rejects += rows(event);
        } else if (event instanceof Event.Time time) {
            watermark = Math.max(watermark, time.watermark());
        } else {
            recordsOut += rows(event);
            if (branch > 0) {
                byBranch = branch < byBranch.length ? byBranch : Arrays.copyOf(byBranch, branch + 1);
                byBranch[branch] += rows(event);
            }
        }
    }

    /** The figures of a step, from those of its stages in order. A source's input is what it gave or rejected. */
    static StepFigures of(
            Node node, List<Meter> stages, long folded, Map<String, Long> gauges, StepCondition condition) {
        Meter first = stages.get(0);
        long in = node instanceof Node.Read ? first.recordsOut + first.rejects : first.recordsIn + folded;
        long out = node instanceof Node.Write ? stages.get(1).recordsIn : first.recordsOut;
        double seconds = stages.stream().mapToLong(stage -> stage.nanos).sum() / 1e9;
        long watermark =
                stages.stream().mapToLong(stage -> stage.watermark).max().orElseThrow();
        List<Long> laterBranches = Arrays.stream(first.byBranch).skip(1).boxed().toList();
        return new StepFigures(
                node.name(), in, out, laterBranches, first.rejects, first.tasks, seconds, watermark, gauges, condition);
    }

    private static int rows(Event event) {
        if (event instanceof Event.Rows rows) {
            return rows.batch().size();
        }
        if (event instanceof Event.Arrived arrived) {
            return arrived.batch().size();
        }
        return event instanceof Event.Ready ready ? ready.rows() : 0;
    }
}
