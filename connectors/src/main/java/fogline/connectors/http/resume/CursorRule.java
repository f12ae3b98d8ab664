package fogline.connectors.http.resume;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Shapes;
import fogline.engine.buffer.SeenMessages;
import fogline.engine.buffer.Sighting;
import fogline.engine.endpoint.FieldDeclarations;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * For a server that numbers or stamps its messages, and replays from any such position.
 *
 * @param reach the rewind, in the unit of the positions
 */
record CursorRule(KeyPath from, String parameter, long reach, List<KeyPath> id) implements ReplayRule {
    private static final Option<KeyPath> FROM =
            Option.required("from", KeyPath.SHAPE, "Where a message has its position, a whole number that grows.");
    private static final Option<Long> REWIND = Option.optional(
            "rewind", Quantities.DURATION, "How much earlier to start, if positions are times. It needs `unit`.");
    private static final Option<String> UNIT =
            Option.optional("unit", Shapes.choice(List.of("s", "ms", "us", "ns")), "The unit of the positions.");
    private static final Option<List<KeyPath>> ID = Option.optional(
            "id",
            RuleOptions.ID,
            "What tells messages apart. By default, and where one is absent, all their text does.");

    static final Option<ReplayRule> OPTION = Option.optional(
            "cursor",
            Shapes.group(Declaration.of("cursor", "Goes on from the last message.")
                            .takes(FROM, RuleOptions.PARAMETER, REWIND, UNIT, ID))
                    .map(CursorRule::of),
            "For a server that replays from a position: `{from: time_us, parameter: cursor}`. A new connection, also"
                    + " after a crash, sends the highest position that has arrived, less any `rewind` (with `unit`), in"
                    + " that query parameter. Repeats are left out, told by the keys in `id` or by all their text."
                    + " See [Feeds](feeds.md#going-on-after-a-break).");

    private static ReplayRule of(Options options) {
        if (options.has(REWIND) && !options.has(UNIT)) {
            throw new FlowException(
                    options.place(REWIND), "\"rewind\" needs the \"unit\" of the positions, such as us.");
        }
        long unit = requireNonNull(
                FieldDeclarations.NANOS_PER_UNIT.get(options.find(UNIT).orElse("ns")));
        return new CursorRule(
                options.get(FROM),
                options.get(RuleOptions.PARAMETER),
                -Math.floorDiv(-options.find(REWIND).orElse(0L), unit),
                options.find(ID).orElse(List.of()));
    }

    @Override
    public String meaning() {
        return "cursor " + from.text();
    }

    @Override
    public @Nullable Sighting sight(MessageProbe message, long received) {
        long position = message.number(from);
        return position == MessageProbe.NO_NUMBER
                ? null
                : new Sighting(position, message.hash(id).orElseGet(message::hashOfAll));
    }

    @Override
    public String needs() {
        return "a whole number at \"" + from.text() + "\"";
    }

    /** It never asks for what came before the flow's first message, whose windows may have closed. */
    @Override
    public OptionalLong ask(SeenMessages.Summary seen, long now, Consumer<String> notices) {
        return OptionalLong.of(Math.max(seen.first(), seen.highest() - reach));
    }

    /** Another server of the same service may have stamped a message later. */
    @Override
    public long endOfRepeats(SeenMessages.Summary seen) {
        return seen.highest() + Math.min(reach, Long.MAX_VALUE - seen.highest());
    }
}
