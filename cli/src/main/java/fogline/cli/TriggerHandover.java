package fogline.cli;

import fogline.engine.buffer.Waiting;
import fogline.engine.checkpoint.CheckpointStore;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.flow.Processes;
import fogline.engine.journal.History;
import fogline.engine.journal.RunReport;
import fogline.engine.trigger.Mailbox;
import fogline.engine.trigger.Request;
import fogline.engine.trigger.Triggered;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Optional;

/** Gives a run to the process that holds the flow's state folder, and follows it there. */
record TriggerHandover(Flow flow, Node.Read entry, Request request) {
    private static final long LOOK_MILLIS = 100;
    static final int LOOKS_IN_SILENCE = 30;

    /** Gives nothing if that process ended without having taken the run. */
    Optional<TriggerReport> await() throws IOException {
        Optional<String> obstacle = Triggered.obstacle(flow, entry);
        if (obstacle.isPresent() && (flow.isLive() || flow.microFlow())) {
            throw new IOException("the flow is running, and step \"" + entry.name() + "\" takes no run by hand, since "
                    + obstacle.get());
        }
        if (obstacle.isPresent()) {
            System.err.println("waiting for the run that is under way to end");
            while (CheckpointStore.isInUse(flow.state().path())) {
                pause(1);
            }
            return Optional.empty();
        }
        Mailbox mailbox = new Mailbox(flow.state().of(entry.name()));
        mailbox.post(request);
        int looksSinceSafe = 0;
        for (int looks = 1; ; looks++) {
            // In this order, so that what a process did just before it ended is seen.
            boolean running = CheckpointStore.isInUse(flow.state().path());
            Mailbox.Stage stage = mailbox.stage(request.id());
            if (stage == Mailbox.Stage.REFUSED) {
                mailbox.withdraw(request.id());
                throw new IOException("the running flow has other fields in step \"" + entry.name()
                        + "\". Restart it, so that it takes up the edit");
            }
            Optional<TriggerReport> over = stage == Mailbox.Stage.SAFE ? outcome(looksSinceSafe++) : Optional.empty();
            if (over.isPresent()) {
                return over;
            } else if (!running) {
                return mailbox.withdraw(request.id())
                        ? Optional.empty()
                        : Optional.of(report(TriggerReport.Outcome.UNFINISHED));
            } else if (looks == LOOKS_IN_SILENCE) {
                sayWaiting(stage == Mailbox.Stage.WAITING ? "the flow to take" : "the outcome of", request.id());
            }
            // Each look reads the journal, so a long run is asked after less often.
            pause(Math.min(10, 1 + looksSinceSafe / 10));
        }
    }

    /** Gives nothing while the run goes on. The journal has had {@code looks} looks' time to hear of it. */
    private Optional<TriggerReport> outcome(int looks) throws IOException {
        boolean kept =
                Processes.journalBytes(flow) > 0 && Processes.starters(flow).contains(entry.name());
        Optional<RunReport> run = kept ? History.of(flow.state().journal()).named(request.id()) : Optional.empty();
        if (run.isEmpty()) {
            return kept && looks < LOOKS_IN_SILENCE
                    ? Optional.empty()
                    : Optional.of(report(TriggerReport.Outcome.TAKEN));
        }
        return report(TriggerReport.Outcome.TAKEN).endedAs(run.get());
    }

    private TriggerReport report(TriggerReport.Outcome outcome) {
        return TriggerReport.of(flow, request, true, outcome);
    }

    static void sayWaiting(String what, String run) {
        System.err.println("waiting for " + what + " run " + run + ". Ctrl-C ends the wait, and not the run");
    }

    static void pause(int looks) throws InterruptedIOException {
        Waiting.sleep(looks * LOOK_MILLIS);
    }
}
