package fogline.connectors.http.resume;

import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.engine.buffer.SeenMessages;
import fogline.engine.buffer.Sighting;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a server is asked for what was missed. */
public sealed interface ReplayRule permits CursorRule, BackfillRule {
    List<Option<?>> OPTIONS = List.of(CursorRule.OPTION, BackfillRule.OPTION);

    /** The rule that the options give, if any. */
    static Optional<ReplayRule> of(Options options, boolean readsJson) {
        if (options.has(CursorRule.OPTION) && options.has(BackfillRule.OPTION)) {
            throw new FlowException(options.place(BackfillRule.OPTION), "give either \"cursor\" or \"backfill\".");
        }
        for (Option<?> option : OPTIONS) {
            if (options.has(option) && !readsJson) {
                throw new FlowException(options.place(option), "\"" + option.name() + "\" needs messages in JSON.");
            }
        }
        return options.find(CursorRule.OPTION).or(() -> options.find(BackfillRule.OPTION));
    }

    /** The name of the query parameter. */
    String parameter();

    /** What its positions and ids mean, as text that changes when that does. */
    String meaning();

    /** How far behind the highest position a replay can start. */
    long reach();

    /** Null for a message that lacks {@link #needs}. */
    @Nullable
    Sighting sight(MessageProbe message, long received);

    /** What every message should have, for a notice. */
    String needs();

    /** The value of the parameter, or none to ask for no replay. */
    OptionalLong ask(SeenMessages.Summary seen, long now, Consumer<String> notices);

    /** The position past which nothing is a repeat. */
    long endOfRepeats(SeenMessages.Summary seen);
}
