package fogline.engine.schedule;

import fogline.api.data.TimeAxis;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.endpoint.Reading;
import fogline.engine.endpoint.Timing;
import fogline.engine.state.Checksum;
import fogline.engine.value.BadValue;
import fogline.engine.value.Timestamps;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The verb {@code schedule}: a source that reads the clock. */
public final class Scheduling {
    private static final Option<Scalar> CRON = Option.optional(
            "cron",
            Shapes.SCALAR.named("cron expression"),
            "Minute, hour, day of month, month and day of week, in quotes; or six fields, with the second first; or `\"@hourly\"`, `\"@daily\"`, `\"@weekly\"`, `\"@monthly\"` or `\"@yearly\"`.");
    private static final Option<Long> EVERY = Option.optional(
            "every",
            Quantities.DURATION.where(nanos -> nanos >= 1_000_000, "a schedule fires at most every 1ms."),
            "A period. Like windows, firings are aligned to the epoch: `15m` fires at each quarter of an hour, and `1d` at midnight.");
    private static final Option<Scalar> ONCE = Option.optional(
            "once",
            Shapes.SCALAR.named("timestamp"),
            "One time, such as `2030-03-01 08:00`, after which the source ends. Its flow then stays finished.");
    private static final Option<ZoneId> ZONE =
            Option.withDefault("zone", Shapes.ZONE, "UTC", "Whose clock these go by.");
    private static final Option<Missed> MISSED = Option.withDefault(
            "missed",
            Shapes.choice(Missed.values()),
            "once",
            "Which of the firings run that were missed while the flow was down: the latest, all (up to the latest 1,000), or none.");

    public static final Declaration DECLARATION = Declaration.of(
                    "schedule",
                    "A source that gives one record for each firing, with the timestamp `scheduled_at`. It takes one of `cron`, `every` and `once`.")
            .withExample("schedule: {cron: \"30 2 * * MON-FRI\", zone: Europe/Berlin}\n")
            .takes(CRON, EVERY, ONCE, ZONE, MISSED);

    private Scheduling() {}

    /** A schedule with a mistake still has its field, so the steps behind it are checked. */
    public static Reading check(Setting setting, Mistakes mistakes) {
        Schedule schedule = mistakes.attempt(() -> schedule(DECLARATION.read(asMap(setting), mistakes)))
                .orElseGet(() -> new Schedule(time -> Timetable.NEVER, ZoneOffset.UTC, Missed.ONCE, 0, false));
        // A record arrives at its firing's time. The source is never idle, since it always knows the time.
        Timing timing = new Timing(
                OptionalInt.empty(),
                TimeAxis.TIMESTAMP,
                OptionalLong.of(0),
                new Timing.Live(0, Long.MAX_VALUE, Long.MAX_VALUE));
        Scalar uri = new Scalar("schedule:", "schedule:", false, Path.of(""), setting.place());
        return new Reading(uri, schedule, Schedule.SCHEMA, timing, false, Optional.empty(), List.of());
    }

    /** Reads a date with an optional time and offset. The zone is for one that states none. */
    public static long time(Scalar text, ZoneId zone) {
        try {
            return Timestamps.parseIso(text.text().strip(), zone);
        } catch (BadValue e) {
            throw text.mistake(text + " is not a time. Write one such as 2030-03-01T08:00.");
        }
    }

    private static Setting asMap(Setting setting) {
        if (setting instanceof Scalar value && !value.isNull()) {
            throw setting.mistake("say what kind of schedule this is, as in {cron: \"0 2 * * *\"} or {every: 10m}.");
        }
        return setting;
    }

    private static Schedule schedule(Options options) {
        List<Option<?>> kinds =
                Stream.<Option<?>>of(CRON, EVERY, ONCE).filter(options::has).toList();
        if (kinds.isEmpty()) {
            throw new FlowException(
                    options.place(),
                    "schedule needs \"cron\", \"every\" or \"once\". For a flow that is only started by hand, use read: \"trigger:\".");
        } else if (kinds.size() > 1) {
            throw new FlowException(
                    options.place(kinds.get(1)),
                    "a schedule cannot have both \"" + kinds.get(0).name() + "\" and \""
                            + kinds.get(1).name() + "\". Give each a step of its own.");
        }
        ZoneId zone = options.get(ZONE);
        Timetable timetable;
        String when;
        if (options.has(CRON)) {
            timetable = Timetable.cron(options.get(CRON), zone);
            when = options.get(CRON).text() + " " + zone;
        } else if (options.has(EVERY)) {
            timetable = Timetable.every(options.get(EVERY), zone);
            when = options.get(EVERY) + " " + zone;
        } else {
            long at = time(options.get(ONCE), zone);
            timetable = Timetable.once(at);
            when = Long.toString(at);
        }
        return new Schedule(timetable, zone, options.get(MISSED), Checksum.of(when), options.has(ONCE));
    }
}
