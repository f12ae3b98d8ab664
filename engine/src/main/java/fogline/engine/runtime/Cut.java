package fogline.engine.runtime;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Sink;
import fogline.engine.flow.Flow;
import fogline.engine.state.SnapshotWriter;
import fogline.engine.state.StepState;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What is left to do about a snapshot, while the flow runs on. */
public final class Cut {
    private final Map<String, Sink.Mark> marks = new LinkedHashMap<>();
    private final Map<Intake, byte[]> positions = new LinkedHashMap<>();
    private final Runnable rejectsStored;
    private final Journaling journaling;
    private final long nanosWriting;

    /** Writes the state of a flow that stands still. */
    Cut(Flow flow, Wiring wiring, SnapshotWriter writer, Runnable rejectsStored, Scheduler scheduler)
            throws IOException {
        long start = System.nanoTime();
        this.rejectsStored = rejectsStored;
        this.journaling = wiring.journaling;
        writer.flow(flow.fingerprint(), flow.canResume(), wiring.counts());
        Map<String, byte[]> byStep = new HashMap<>();
        for (Intake intake : wiring.intakes) {
            byte[] position = intake.position();
            if (position != null) {
                positions.put(intake, position);
                byStep.put(intake.step, position);
            }
        }
        // State is of no use to a flow that cannot resume, but its sinks still deliver at checkpoints.
        boolean stored = flow.canResume();
        for (Map.Entry<String, Work.Saving> step : wiring.saving.entrySet()) {
            long before = writer.size();
            if (stored) {
                String name = step.getKey();
                StepState own = new StepState(
                        flow.fingerprint(name), step.getValue().watermarks(), byStep.get(name), List.of());
                writer.step(name, wiring.parts == null ? own : wiring.parts.gather(name, own));
            }
            try {
                journaling.save(step.getKey(), step.getValue(), stored ? writer : null);
            } catch (OutOfMemoryError e) {
                throw scheduler.ranOut(step.getKey(), e);
            }
            wiring.stateBytes.put(step.getKey(), writer.size() - before);
        }
        for (Map.Entry<String, PooledWork> step : wiring.slowSteps.steps.entrySet()) {
            step.getValue().overflow().ifPresent(overflow -> marks.put(step.getKey(), overflow.mark()));
        }
        for (Outlet outlet : wiring.allOutlets()) {
            Connections.attempt(outlet.step, () -> marks.put(outlet.step, outlet.sink.mark()));
            writer.step(
                    outlet.step,
                    flow.fingerprint(outlet.step),
                    new long[0],
                    requireNonNull(marks.get(outlet.step)).state());
        }
        journaling.cut(writer);
        writer.finish();
        nanosWriting = System.nanoTime() - start;
    }

    /** How long the flow stood still. */
    public long nanosWriting() {
        return nanosWriting;
    }

    /** Makes the output so far durable. This comes before the snapshot is stored for good. */
    public void sync() {
        marks.forEach((step, mark) -> Connections.attempt(step, mark::sync));
        journaling.sync();
    }

    /** Tells sources and sinks that the snapshot is stored for good. */
    public void committed() {
        journaling.committed();
        marks.forEach((step, mark) -> Connections.attempt(step, mark::committed));
        positions.forEach(
                (intake, position) -> Connections.attempt(intake.step, () -> intake.source.committed(position)));
        rejectsStored.run();
    }
}
