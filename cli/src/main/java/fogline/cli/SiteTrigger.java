package fogline.cli;

import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Refused;
import fogline.cluster.message.RunOrder;
import fogline.engine.journal.RunReport;
import fogline.engine.yaml.Excerpts;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Gives a run to a deployed flow, and follows it in the site's journal. */
record SiteTrigger(Arguments arguments, NamedFlow flow) {
    TriggerReport await() throws IOException {
        String rejects = "fogline status " + ShellWords.quoted(flow.name()) + " --rejects";
        TriggerReport taken =
                new TriggerReport(flow.name(), rejects, post(), true, TriggerReport.Outcome.TAKEN, List.of());
        for (int looks = 1; ; looks++) {
            // In this order, so that what the flow did just before it stopped is seen.
            boolean active = flow.site().flow(flow.name()).state().isActive();
            Optional<RunReport> run = journalled(taken.run());
            Optional<TriggerReport> over = run.isPresent() ? taken.endedAs(run.get()) : Optional.empty();
            if (over.isPresent()) {
                return over.get();
            } else if (!active) {
                return taken.with(TriggerReport.Outcome.UNFINISHED);
            } else if (looks == TriggerHandover.LOOKS_IN_SILENCE) {
                if (run.isEmpty()) {
                    return taken;
                }
                TriggerHandover.sayWaiting("the outcome of", taken.run());
            }
            TriggerHandover.pause(looks < TriggerHandover.LOOKS_IN_SILENCE ? 1 : 10);
        }
    }

    /** Only the site knows whether the source needs a record, and one that needs none must not wait for standard input. */
    private String post() throws IOException {
        if (arguments.has(TriggerInput.RECORD)) {
            return post(record(text(TriggerInput.RECORD), "--record"));
        }
        try {
            return post(null);
        } catch (Refused e) {
            String piped =
                    e.body().error().contains(RunOrder.NEEDS_RECORD) ? TriggerInput.standardInput(arguments) : "";
            if (piped.isBlank()) {
                throw e;
            }
            return post(record(piped, "standard input"));
        }
    }

    private String post(@Nullable JsonNode record) throws IOException {
        try {
            return flow.site()
                    .trigger(flow.name(), new RunOrder(text(TriggerInput.STEP), text(TriggerInput.AT), record));
        } catch (Refused e) {
            if (record == null || e.body().mistakes().isEmpty()) {
                throw e;
            }
            throw new Refusal(Excerpts.show(e.body().mistakes(), record.toString()));
        }
    }

    private Optional<RunReport> journalled(String run) throws IOException {
        try {
            return Optional.of(flow.site().run(flow.name(), run));
        } catch (Refused e) {
            if (e.status() != Refused.UNKNOWN) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private String text(Option option) {
        return arguments.text(option).orElse("");
    }

    private static JsonNode record(String text, String from) {
        return TriggerInput.parse(text, from, json -> {
            try {
                return JsonRecords.read(text, JsonNode.class);
            } catch (JacksonException e) {
                throw json.mistake("a site takes only plain JSON, with no NaN or Infinity.");
            }
        });
    }
}
