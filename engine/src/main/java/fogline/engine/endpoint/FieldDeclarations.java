package fogline.engine.endpoint;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.value.BadValue;
import fogline.engine.value.Timestamps;
import fogline.engine.yaml.Lookalikes;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code fields} option of a source. */
public final class FieldDeclarations {
    public static final Map<String, Long> NANOS_PER_UNIT =
            Map.of("s", 1_000_000_000L, "ms", 1_000_000L, "us", 1_000L, "ns", 1L);

    /** Any type that a step can give a field, which includes {@code null}. */
    public static final Shape<Type> COMPUTED_TYPE = Shapes.SCALAR
            .map(name -> ofNulls(name.text()).orElseGet(() -> Shapes.TYPE.read(name)))
            .named("type");

    private static final Option<Type> TYPE = Option.required(
            "type",
            Shapes.TYPE,
            "`boolean`, `long`, `double`, `string`, `timestamp` (nanoseconds, UTC), `bytes`, `json` (any JSON value, kept as it came) or `array<T>`.");
    private static final Option<List<String>> FROM = Option.optional(
            "from",
            Shapes.listOf(Shapes.TEXT).where(list -> !list.isEmpty(), "name at least one column."),
            "The column or JSON path to read (`ENERGY.Power`, `rxInfo[0].rssi`), if it is not the field's name;"
                    + " a list of columns, joined by a space (`[Date, Time]`); or metadata: `$file`, `$topic`, `$key`, `$site`, `$received`, `$raw`.");
    private static final Option<Long> UNIT = Option.optional(
            "unit",
            Shapes.choice(List.of("s", "ms", "us", "ns")).map(unit -> requireNonNull(NANOS_PER_UNIT.get(unit))),
            "What is counted since 1970, for a timestamp that arrives as a number or a `long` that serves as time.");
    private static final Option<DateTimeFormatter> PATTERN = Option.optional(
            "pattern",
            Shapes.SCALAR.map(FieldDeclarations::pattern).named("pattern"),
            "A `java.time` pattern, such as `dd/MM/yyyy HH:mm`, for a timestamp that is not ISO 8601. Names of months are English, in any letter case. `yy` is a year from 1969 to 2068.");
    private static final Option<ZoneId> ZONE =
            Option.optional("zone", Shapes.ZONE, "The zone of a timestamp that states none; UTC by default.");
    private static final Option<List<Scalar>> NULLS = Option.optional(
            "nulls", Shapes.listOf(Shapes.SCALAR), "Further spellings of \"no value\", such as `[\"-200\", \"?\"]`.");

    public static final Declaration FIELD = Declaration.of(
                    "field", "A field is `name: type`, or a map of these options. Every field may be NULL.")
            .withExample("""
                    fields:
                      device: string
                      at: {type: timestamp, from: [Date, Time], pattern: dd/MM/yyyy HH.mm.ss, zone: Europe/Rome}
                      rssi: {type: long, from: "rxInfo[0].rssi", nulls: ["-200"]}
                    """)
            .takes(TYPE, FROM, UNIT, PATTERN, ZONE, NULLS)
            .written(Declaration.Form.MAP_OR_VALUE);

    public static final Option<List<Named<Setting>>> FIELDS = Option.optional(
            "fields",
            Shapes.mapOf(new Shape<>("field", FIELD::schema, setting -> setting)),
            "The [fields](#fields) to read. Whatever else the input holds is skipped.");

    private FieldDeclarations() {}

    /** The declared fields. A faulty one is reported and gets {@link Type#NULL}, so that checks go on. */
    public static List<DeclaredField> read(Options source, Mistakes mistakes) {
        return read(source, false, mistakes);
    }

    /** @param ofLink whether a field may have the type {@code null}, as one that a step has computed may */
    static List<DeclaredField> read(Options source, boolean ofLink, Mistakes mistakes) {
        List<DeclaredField> fields = new ArrayList<>();
        for (Named<Setting> entry : source.find(FIELDS).orElse(List.of())) {
            Optional<Type> ofNulls =
                    ofLink && entry.value() instanceof Scalar type ? ofNulls(type.text()) : Optional.empty();
            if (ofNulls.isPresent()) {
                fields.add(DeclaredField.plain(
                        new Field(entry.name(), ofNulls.get()), entry.key().place()));
                continue;
            }
            Options options = FIELD.read(entry.value(), mistakes);
            fields.add(mistakes.attempt(() -> field(entry.key(), options))
                    .orElseGet(() -> DeclaredField.plain(
                            new Field(entry.name(), Type.NULL), entry.key().place())));
        }
        return fields;
    }

    private static Optional<Type> ofNulls(String name) {
        Type type = Type.NULL;
        while (type.toString().length() < name.length()) {
            type = Type.arrayOf(type);
        }
        return Optional.of(type).filter(found -> found.toString().equals(name));
    }

    private static DeclaredField field(Scalar name, Options options) {
        Type type = options.get(TYPE);
        Type scalar = type;
        while (scalar.kind() == Type.Kind.ARRAY) {
            scalar = scalar.elementType();
        }
        for (Option<?> option : List.of(UNIT, PATTERN, ZONE)) {
            boolean fits =
                    scalar.equals(Type.TIMESTAMP) || (option.name().equals(UNIT.name()) && scalar.equals(Type.LONG));
            if (options.has(option) && !fits) {
                throw new FlowException(
                        options.place(option),
                        "\"" + option.name() + "\" is for times, and " + name + " is a " + type
                                + ". Declare it as a timestamp.");
            }
        }
        return new DeclaredField(
                new Field(name.text(), type),
                options.find(FROM).orElse(List.of(name.text())),
                options.find(UNIT).orElse(0L),
                options.find(PATTERN).orElse(null),
                options.find(ZONE).orElse(ZoneOffset.UTC),
                nulls(options.find(NULLS).orElse(List.of()), scalar),
                name.place());
    }

    /** A stand-in such as -99,9 has few decimals, so a longer number after a comma is one of its own. */
    private static List<String> nulls(List<Scalar> spellings, Type type) {
        for (int i = 1; i < spellings.size() && type.equals(Type.DOUBLE); i++) {
            Scalar before = spellings.get(i - 1);
            if (spellings.get(i).written().length() <= 2 && Lookalikes.isCutNumber(before, spellings.get(i))) {
                throw before.mistake("inside [ ], a comma ends the value."
                        + " Add quotes around a number with a decimal comma, or a space between two numbers.");
            }
        }
        return spellings.stream().map(Scalar::text).toList();
    }

    private static DateTimeFormatter pattern(Scalar pattern) {
        try {
            DateTimeFormatter compiled = Timestamps.pattern(pattern.text());
            // A pattern that cannot read what it writes itself would reject every record.
            Timestamps.parse(
                    compiled.format(Instant.ofEpochSecond(1_700_000_000).atZone(ZoneOffset.UTC)),
                    compiled,
                    ZoneOffset.UTC);
            return compiled;
        } catch (BadValue | DateTimeException | IndexOutOfBoundsException e) {
            // The last is how JDK 17 fails to write a year of over ten digits.
            throw pattern.mistake(
                    pattern
                            + " does not give a whole date and time. Letter case matters: yyyy is the year, MM the month, dd the day, HH the hour and mm the minute.");
        } catch (IllegalArgumentException e) {
            throw pattern.mistake(pattern + " is not a java.time pattern (" + e.getMessage()
                    + "). Write one such as dd/MM/yyyy HH:mm:ss, with other letters in single quotes.");
        }
    }
}
