package fogline.cluster.parcel;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import fogline.api.option.Quantities;
import fogline.cluster.message.JsonRecords;
import fogline.engine.checkpoint.RunSettings;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A request to run a flow.
 *
 * @param checkpoint the time between checkpoints, such as {@code 5s}
 * @param fresh and {@code forget} are as for {@code run}
 * @param from the site that it leaves, if it moves
 */
public record Order(
        @JsonSetter(nulls = Nulls.FAIL) Parcel flow,
        String checkpoint,
        boolean fresh,
        List<String> forget,
        @JsonSetter(nulls = Nulls.SET) Optional<Provenance> from) {
    /** Where a zip archive holds the order. It is the first entry. */
    public static final String ENTRY = "order.json";

    /** Where it holds the zip archive of the flow's state. */
    public static final String STATE_ENTRY = "state.zip";

    public Order {
        checkpoint = checkpoint.isEmpty() ? RunSettings.USUAL_CHECKPOINT.toSeconds() + "s" : checkpoint;
    }

    public RunSettings settings() {
        return new RunSettings(
                Runtime.getRuntime().availableProcessors(),
                JsonRecords.value("checkpoint", checkpoint, Quantities.POSITIVE_DURATION),
                fresh,
                Set.copyOf(forget));
    }

    public Order afresh() {
        return new Order(flow, checkpoint, true, List.of(), from);
    }

    /** The same order, once its move is over. */
    public Order arrived() {
        return new Order(flow, checkpoint, fresh, forget, Optional.empty());
    }

    /** The same order, once its first run has had its way with the state. */
    public Order spent() {
        return new Order(flow, checkpoint, false, List.of(), Optional.empty());
    }
}
