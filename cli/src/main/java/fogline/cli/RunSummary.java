package fogline.cli;

import fogline.api.io.SinkPlan;
import fogline.engine.flow.Flow;
import fogline.engine.state.Counts;
import fogline.engine.text.Wording;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** What a run did. */
record RunSummary(Flow flow, Counts counts, Duration time, Outcome outcome) {
    enum Outcome {
        FINISHED(""),
        STOPPED("stopped, and the same command resumes it; "),
        MOVED("moved to another process; ");

        private final String phrase;

        Outcome(String phrase) {
            this.phrase = phrase;
        }
    }

    String line() {
        String line = flow.name() + ": " + outcome.phrase + "read "
                + Wording.counted(counts.read(), "record")
                + " and wrote " + Wording.grouped(counts.written())
                + " in " + seconds(time);
        return counts.rejected() == 0
                ? line
                : line + "; rejected " + Wording.grouped(counts.rejected()) + ", see " + rejects();
    }

    String json() {
        return Json.line(Json.object(
                "flow",
                flow.name(),
                "stopped",
                outcome != Outcome.FINISHED,
                "moved",
                outcome == Outcome.MOVED,
                "read",
                counts.read(),
                "written",
                counts.written(),
                "rejected",
                counts.rejected(),
                "seconds",
                time.toMillis() / 1000.0));
    }

    static String seconds(Duration time) {
        long hundredths = time.toMillis() / 10;
        return hundredths / 100 + (hundredths % 100 < 10 ? ".0" : ".") + hundredths % 100 + " s";
    }

    private String rejects() {
        if (outcome == Outcome.MOVED && flow.rejects().isEmpty()) {
            return "the new process's rejects.jsonl";
        }
        return rejectsOf(flow);
    }

    static String rejectsOf(Flow flow) {
        List<Path> files =
                flow.rejects().map(SinkPlan::files).orElse(List.of(flow.state().rejects()));
        return files.isEmpty() ? "the flow's \"rejects\"" : files.get(0).toString();
    }
}
