package fogline.engine.simulate;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Endpoint;
import fogline.api.io.Format;
import fogline.api.io.ReadOnlyConnector;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Place;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.value.BadValue;
import fogline.engine.value.Timestamps;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Serves {@code simulate:}. */
@AutoService(Connector.class)
public final class SimulateConnector extends ReadOnlyConnector {
    private static final Option<Double> RATE = Option.withDefault(
            "rate",
            Quantities.DECIMAL.where(rate -> rate >= 0.001 && rate <= 1e9, "a rate must be from 0.001 to 1000000000."),
            "10",
            "Readings a second, over all devices.");
    private static final Option<Long> DEVICES = Option.withDefault(
            "devices",
            Quantities.COUNT.where(count -> count <= 10_000_000, "there can be at most 10000000 devices."),
            "10",
            "How many devices take turns.");
    private static final Option<Long> SEED =
            Option.withDefault("seed", Quantities.WHOLE, "1", "The same seed gives the same readings.");
    private static final Option<Long> COUNT = Option.optional(
            "count", Quantities.COUNT, "Ends after this many readings. Without it, the source is live.");
    private static final Option<Optional<Long>> START = Option.withDefault(
            "start",
            Shapes.SCALAR.map(SimulateConnector::instant).named("timestamp"),
            "now",
            "The time of the first reading. Readings that lie in the past come at full speed.");

    private static final Declaration READING = Declaration.of(
                    "simulate",
                    "`simulate:` makes up readings with the fields " + names(Plant.KIND)
                            + ". `simulate:cameras` makes up JPEG frames of 320 x 240 pixels, with the fields "
                            + names(Cameras.KIND)
                            + ": a visitor crosses each camera's view in 10 of every 100 frames, amid noise and changes of light."
                            + " Neither needs `fields`; declare them to choose some, or to add `$site`.")
            .withExample("read: {uri: \"simulate:\", rate: 100, devices: 20, time: ts}\n")
            .takes(RATE, DEVICES, SEED, COUNT, START);

    /** The readings a second of a checked {@code read}. */
    public static double rate(Setting read) {
        Optional<Setting> written =
                read instanceof Setting.Mapping options ? options.find(RATE.name()) : Optional.empty();
        return written.map(RATE.shape()::read).orElseGet(() -> Double.valueOf(requireNonNull(RATE.fallback())));
    }

    public SimulateConnector() {
        super(List.of("simulate"), READING);
    }

    @Override
    public Optional<String> defaultFormat(Scalar uri, List<Format> known) {
        return Optional.empty();
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> declared) {
        Devices.Kind kind = kind(endpoint.uri());
        Options options = endpoint.options();
        return new Simulation(
                kind,
                chosen(kind, declared, options.place()),
                options.get(DEVICES).intValue(),
                options.get(SEED),
                options.get(RATE),
                options.find(COUNT).orElse(Long.MAX_VALUE),
                options.get(START));
    }

    private static Devices.Kind kind(Scalar uri) {
        String name = uri.text().substring(uri.text().indexOf(':') + 1);
        return Stream.of(Plant.KIND, Cameras.KIND)
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> uri.mistake(
                                "only \"cameras\" may follow \"simulate:\". Write its options beside the URI, as in {uri: \"simulate:\", rate: 100}."));
    }

    private static String names(Devices.Kind kind) {
        return kind.fields().stream().map(field -> "`" + field + "`").collect(Collectors.joining(", "));
    }

    private static List<DeclaredField> chosen(Devices.Kind kind, List<DeclaredField> declared, Place place) {
        List<String> known = kind.fields().stream().map(Field::toString).toList();
        Mistakes mistakes = new Mistakes();
        for (DeclaredField field : declared) {
            if (!known.contains(field.field().toString()) && !Simulation.isSite(field)) {
                mistakes.add(
                        field.place(),
                        "a simulation has no field \"" + field.field() + "\". "
                                + Names.hint(field.field().toString(), known));
            }
        }
        mistakes.throwIfAny();
        return declared.isEmpty()
                ? kind.fields().stream()
                        .map(field -> DeclaredField.plain(field, place))
                        .toList()
                : declared;
    }

    private static Optional<Long> instant(Scalar text) {
        if (text.text().equals("now")) {
            return Optional.empty();
        }
        try {
            return Optional.of(Timestamps.parseIso(text.text(), ZoneOffset.UTC));
        } catch (BadValue e) {
            throw text.mistake(text + " is not a time. Write one such as 2025-03-01T08:00:00Z, or now.");
        }
    }
}
