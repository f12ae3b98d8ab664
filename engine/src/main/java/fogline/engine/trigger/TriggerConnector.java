package fogline.engine.trigger;

import com.google.auto.service.AutoService;
import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Endpoint;
import fogline.api.io.Format;
import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.ReadContext;
import fogline.api.io.ReadOnlyConnector;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Scalar;
import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Serves {@code trigger:}, a source with no records of its own. */
@AutoService(Connector.class)
public final class TriggerConnector extends ReadOnlyConnector {
    private static final Declaration READING = Declaration.of(
                    "trigger",
                    "`trigger:` is the source of a process that only [`fogline trigger`](schedules.md#starting-a-run-by-hand) starts."
                            + " Its `fields` are the values that a run is given. Without them, its one field is the timestamp `triggered_at`.")
            .withExample("read: {uri: \"trigger:\", fields: {order: long}}\n");

    public TriggerConnector() {
        super(List.of("trigger"), READING);
    }

    @Override
    public Optional<String> defaultFormat(Scalar uri, List<Format> known) {
        return Optional.empty();
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        if (!endpoint.uri().text().endsWith(":")) {
            throw endpoint.uri().mistake("nothing may follow \"trigger:\".");
        }
        return fields.isEmpty()
                ? new Plan(List.of(new Field("triggered_at", Type.TIMESTAMP)), OptionalInt.of(0))
                : new Plan(fields.stream().map(DeclaredField::field).toList(), OptionalInt.empty());
    }

    private record Plan(List<Field> fields, OptionalInt startField) implements SourcePlan {
        @Override
        public boolean isLive() {
            return true;
        }

        @Override
        public boolean startsRuns() {
            return true;
        }

        @Override
        public Source open(ReadContext context) {
            return new Source() {
                @Override
                public Piece next() throws IOException {
                    Waiting.sleep(Pulse.INTERVAL_MILLIS);
                    return Pulse.of(Pulse.Status.CAUGHT_UP);
                }

                @Override
                public void close() {}
            };
        }
    }
}
