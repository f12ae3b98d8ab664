package fogline.planner.split;

import fogline.api.data.Batch;
import fogline.api.data.LongColumn;
import fogline.api.data.Names;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.Reading;
import fogline.engine.endpoint.Timing;
import fogline.engine.flow.Node;
import fogline.planner.text.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Optional;
import java.util.Set;

/** A file that stands in for a source, and is read with that source's fields and format. */
final class SampleFile {
    private static final int MOST_RECORDS = 20_000;
    private static final long MOST_BYTES = 4L << 20;
    /** Records whose time is that of their arrival are taken to come this far apart. */
    private static final long ARRIVAL_NANOS = 10_000_000;

    private static final Set<String> LEFT_OUT = Set.of("uri", "format", "follow", "live", "registry", "lateness");

    private final Path file;
    private final double share;
    private final Schema schema;
    private final Reading reading;

    /**
     * @param file {@link Trial#SIMULATED} runs a simulated source itself
     * @param share of the usual size of a sample
     * @throws FlowException if the source's options do not suit such a file
     */
    SampleFile(CheckedFlow.Step source, Path file, double share) {
        this.file = file;
        this.share = share;
        this.schema = source.node().schema();
        Mistakes mistakes = new Mistakes();
        Endpoints endpoints = Endpoints.installed();
        String site = ((Node.Read) source.node()).reading().site().orElse("");
        Setting options =
                file.equals(Trial.SIMULATED) ? atFullSpeed(source.verb().value()) : options(source, endpoints);
        Optional<Reading> checked =
                mistakes.attempt(() -> Reading.check(source.name(), options, site, endpoints, mistakes));
        mistakes.throwIfAny();
        reading = checked.orElseThrow();
        if (!reading.schema().fields().equals(schema.fields())) {
            throw source.key()
                    .mistake("step " + source.key() + " gives " + schema.fields() + ", and the sample " + file
                            + " would give " + reading.schema().fields() + ".");
        }
    }

    Path path() {
        return file;
    }

    /** Its first records. */
    TrialOutput read() throws IOException {
        BitSet all = new BitSet();
        all.set(0, schema.size());
        TrialOutput decoded = new TrialOutput(1);
        try (Source source = reading.source().open(new ReadContext(schema, all))) {
            for (Piece piece = source.next(); piece != null; piece = isEnough(decoded) ? null : source.next()) {
                piece.decode(decoded);
            }
        } catch (TrialOutput.TooMuch e) {
            // What has been read is sample enough.
        }
        TimeAxis axis = schema.time();
        long before = 0;
        for (ListIterator<Batch> batches = decoded.batches(0).listIterator(); axis != null && batches.hasNext(); ) {
            Batch batch = batches.next();
            batches.set(timed(batch, axis, before));
            before += batch.size();
        }
        decoded.batches(0).removeIf(batch -> batch.size() == 0);
        return decoded;
    }

    private boolean isEnough(TrialOutput decoded) {
        return decoded.records() + decoded.rejects() >= share * MOST_RECORDS || decoded.bytes() >= share * MOST_BYTES;
    }

    private Batch timed(Batch batch, TimeAxis axis, long before) {
        long[] times = new long[batch.size()];
        Timing timing = reading.timing();
        if (timing == null || timing.field().isEmpty()) {
            Arrays.setAll(times, row -> (before + row) * ARRIVAL_NANOS);
            return batch.withTimes(times);
        }
        LongColumn column = (LongColumn) batch.column(timing.field().getAsInt());
        boolean[] known = new boolean[times.length];
        for (int row = 0; row < times.length; row++) {
            times[row] = column.values()[row] * axis.nanosPerUnit();
            known[row] = !column.isNull(row);
        }
        return batch.withTimes(times).retain(known);
    }

    /** Readings that lie in the past come without a wait. */
    private static Setting atFullSpeed(Setting body) {
        Place place = body.place();
        List<Named<Setting>> options = new ArrayList<>(
                body instanceof Setting.Mapping map ? map.entries() : List.of(new Named<>(text("uri", place), body)));
        options.removeIf(entry -> Set.of("start", "count", "lateness").contains(entry.name()));
        options.add(new Named<>(text("start", place), text("2000-01-01T00:00:00Z", place)));
        options.add(new Named<>(text("count", place), text(String.valueOf(MOST_RECORDS), place)));
        return new Setting.Mapping(options, place);
    }

    /** The source's options, as far as they apply to a file. */
    private Setting options(CheckedFlow.Step source, Endpoints endpoints) {
        Setting body = source.verb().value();
        Place place = body.place();
        List<Named<Setting>> written = body.entries();
        String scheme = endpoints.scheme(body);

        List<Named<Setting>> options = new ArrayList<>();
        String path = file.getRoot() == null ? "./" + file : file.toString();
        options.add(new Named<>(text("uri", place), text(path, place)));
        if (scheme.equals("file") || !showsFormat(endpoints)) {
            written.stream().filter(entry -> entry.name().equals("format")).forEach(options::add);
        }
        List<String> fitting = endpoints
                .declarationFor(Reading.DECLARATION, Endpoints.Direction.READ, new Setting.Mapping(options, place))
                .options()
                .stream()
                .map(Option::name)
                .toList();
        written.stream()
                .filter(entry -> fitting.contains(entry.name()) && !LEFT_OUT.contains(entry.name()))
                .forEach(options::add);
        if (scheme.equals("simulate")
                && written.stream().noneMatch(entry -> entry.name().equals("fields"))) {
            List<Named<Setting>> fields = new ArrayList<>();
            schema.fields()
                    .forEach(field -> fields.add(new Named<>(
                            text(field.name(), place), text(field.type().toString(), place))));
            options.add(new Named<>(text("fields", place), new Setting.Mapping(fields, place)));
        }
        return new Setting.Mapping(options, place);
    }

    private boolean showsFormat(Endpoints endpoints) {
        String name = Names.fold(file.toString()).replaceFirst("\\.gz$", "");
        return endpoints.formats().stream()
                .flatMap(format -> format.extensions().stream())
                .anyMatch(extension -> name.endsWith("." + extension));
    }

    private static Scalar text(String text, Place place) {
        return Settings.scalar(text, false, place);
    }
}
