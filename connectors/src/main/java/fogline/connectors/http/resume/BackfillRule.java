package fogline.connectors.http.resume;

import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Quantities;
import fogline.api.option.Shapes;
import fogline.engine.buffer.SeenMessages;
import fogline.engine.buffer.Sighting;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** For a server that replays its last few minutes. A message's position is its time of arrival. */
record BackfillRule(String parameter, long minutes, List<KeyPath> id) implements ReplayRule {
    private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);
    private static final Option<Long> MINUTES = Option.required(
            "minutes",
            Quantities.WHOLE.where(count -> count >= 0 && count <= 1440, "minutes are from 0 to 1440."),
            "The most that the server replays; 0 asks for nothing.");
    private static final Option<List<KeyPath>> ID = Option.required("id", RuleOptions.ID, "What tells messages apart.");

    static final Option<ReplayRule> OPTION = Option.optional(
            "backfill",
            Shapes.group(Declaration.of("backfill", "Asks for the last minutes again.")
                            .takes(RuleOptions.PARAMETER, MINUTES, ID))
                    .map(options -> new BackfillRule(
                            options.get(RuleOptions.PARAMETER), options.get(MINUTES), options.get(ID))),
            "For a server that replays its last minutes: `{parameter: backfill_minutes, minutes: 5, id: data.id}`. A new"
                    + " connection, also after a crash, asks for that many, and repeats of an `id` are left out.");

    @Override
    public String meaning() {
        return "backfill " + RuleOptions.show(id);
    }

    @Override
    public long reach() {
        return minutes * MINUTE;
    }

    @Override
    public @Nullable Sighting sight(MessageProbe message, long received) {
        OptionalLong hash = message.hash(id);
        return hash.isPresent() ? new Sighting(received, hash.getAsLong()) : null;
    }

    @Override
    public String needs() {
        return RuleOptions.show(id);
    }

    /** It asks for more than the gap, since a server may have been holding messages back before the break. */
    @Override
    public OptionalLong ask(SeenMessages.Summary seen, long now, Consumer<String> notices) {
        if (minutes == 0) {
            return OptionalLong.empty();
        } else if (now - seen.highest() > reach()) {
            notices.accept("the last message is older than the " + minutes
                    + " minutes that the server replays, so some may be missing");
        }
        return OptionalLong.of(Math.min(minutes, Math.max(0, now - seen.first()) / MINUTE + 1));
    }

    @Override
    public long endOfRepeats(SeenMessages.Summary seen) {
        return Long.MAX_VALUE;
    }
}
