package fogline.engine.file;

import com.google.auto.service.AutoService;
import fogline.api.data.Names;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredConnector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Endpoint;
import fogline.api.io.Format;
import fogline.api.io.Preview;
import fogline.api.io.SinkPlan;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.engine.endpoint.FieldTemplate;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Serves paths, globs and {@code -}. */
@AutoService(Connector.class)
public final class FileConnector extends DeclaredConnector {
    static final String STANDARD_STREAM = "-";

    static final Option<Boolean> LIVE = Option.withDefault(
            "live",
            Shapes.FLAG,
            "false",
            "Whether standard input or a named pipe may never end. Windows then close as time passes, and not only at the end.");
    static final Option<Boolean> FOLLOW = Option.withDefault(
            "follow",
            Shapes.FLAG,
            "false",
            "Whether to read the files from their start and then wait for more lines, and for new files. A line is read once its line break is there."
                    + " A file that is renamed, or copied and truncated, is read to its end under its new name in the same folder, even if that happened while the flow was stopped."
                    + " A CSV file that comes back without a header keeps its columns.");

    static final Option<IfExists> IF_EXISTS = Option.optional(
            "if_exists",
            Shapes.choice(IfExists.values()),
            "What to do with a file that is there already. By default it is refused, unless this flow wrote it from the same, unchanged input.");

    static final Option<Roll> ROLL = Option.optional(
            "roll",
            Roll.SHAPE,
            "When to go on to a new file: at a size before packing, such as `100MiB`; with the first record of each period of the clock in UTC, such as `1h`; or both."
                    + " `out.csv` then becomes `out-00000001.csv`, `out-00000002.csv` and so on, each whole in itself."
                    + " A file is final, and may be taken away, one checkpoint after the next one appears. `if_exists` applies to all of them, and `append` goes on with the next number.");

    static final Option<Boolean> PER_RUN = Option.withDefault(
            "per_run",
            Shapes.FLAG,
            "false",
            "Whether each run of a process writes its file anew, as a report needs. The records of a run are those with the same event time."
                    + " Once time has passed it, the file appears whole, in place of any that is there, and may then be moved or changed.");

    private static final Declaration READING = Declaration.of(
                    "file",
                    "A path, a glob such as `logs/**/*.csv`, or `-` for standard input. The files of a glob are read in name order,"
                            + " leaving out hidden ones. A name that ends in `.gz` is unpacked.")
            .withExample("read: {uri: \"logs/*.jsonl.gz\", fields: {device: string}}\n")
            .takes(LIVE, FOLLOW);
    private static final Declaration WRITING = Declaration.of(
                    "file",
                    "A path, or `-` for standard output. A name that ends in `.gz` is packed, and missing folders are made."
                            + " A `{field}` in the path sends each record to the file of its value. In that value, slashes, a leading dot and"
                            + " other special characters become `%XX`, NULL becomes `null`, and empty text `_`.")
            .withExample("write: {uri: \"out/{site}.csv\", if_exists: replace}\n")
            .takes(IF_EXISTS, ROLL, PER_RUN);

    public FileConnector() {
        super(List.of("file"), READING, WRITING);
    }

    @Override
    public Optional<String> defaultFormat(Scalar uri, List<Format> known) {
        if (uri.text().equals(STANDARD_STREAM) || uri.text().startsWith("/dev/")) {
            return Optional.of("jsonl");
        }
        String name = Names.fold(uri.text());
        String unpacked = Gzip.plain(name.replaceFirst("\\*$", ""));
        return known.stream()
                .filter(format ->
                        format.extensions().stream().anyMatch(extension -> unpacked.endsWith("." + extension)))
                .map(format -> format.reading().name())
                .findFirst()
                .or(() -> Optional.of("json"));
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Scalar uri = endpoint.uri();
        Glob files = uri.text().equals(STANDARD_STREAM) ? null : new Glob(uri.folder(), pathText(uri));
        Decoding decoding = endpoint.decoding(fields, files == null ? Preview.NONE : () -> first(files));
        boolean follows = endpoint.options().get(FOLLOW);
        if (!follows || files == null || files.isDevice()) {
            return new FileInput(files, decoding, follows || endpoint.options().get(LIVE));
        } else if (Gzip.isPacked(uri.text()) || !decoding.canFollow()) {
            throw new FlowException(
                    endpoint.options().place(FOLLOW),
                    "only files of jsonl, json, csv, tsv or text can be followed, and not packed ones. Leave out \"follow\".");
        }
        return new FollowedInput(files, decoding);
    }

    @Override
    public SinkPlan sink(Endpoint endpoint, Input input) {
        Scalar uri = endpoint.uri();
        Encoding encoding = endpoint.encoding(input.schema());
        Roll roll = endpoint.options().find(ROLL).orElse(Roll.NEVER);
        if (roll.isOn()
                && (uri.text().equals(STANDARD_STREAM)
                        || OutputFile.isDevice(uri.folder().resolve(pathText(uri))))) {
            throw new FlowException(
                    endpoint.options().place(ROLL),
                    "only files can be rolled. Write to a path, or leave out \"roll\".");
        }
        if (Set.of(STANDARD_STREAM, "/dev/stdout", "/dev/fd/1").contains(pathText(uri))) {
            return new StandardOutput(encoding);
        }
        if (endpoint.options().get(PER_RUN)) {
            return perRun(endpoint, input, encoding);
        }
        IfExists rule =
                endpoint.options().find(IF_EXISTS).orElse(input.carriesRejects() ? IfExists.APPEND : IfExists.REFUSE);
        if (rule == IfExists.APPEND && !roll.isOn() && encoding.footer().length > 0) {
            throw new FlowException(
                    endpoint.options().place(IF_EXISTS),
                    "a file in this format cannot be appended to. Use \"format: jsonl\".");
        }
        return new FileOutput(
                uri.folder(), pathText(uri), new FieldTemplate(uri, pathText(uri), input), encoding, rule, roll);
    }

    private static SinkPlan perRun(Endpoint endpoint, Input input, Encoding encoding) {
        Options options = endpoint.options();
        Scalar uri = endpoint.uri();
        if (options.has(ROLL) || options.find(IF_EXISTS).orElse(IfExists.REPLACE) != IfExists.REPLACE) {
            throw new FlowException(
                    options.place(PER_RUN),
                    "\"per_run\" replaces whole files, so it takes no \"roll\" or \"if_exists\".");
        } else if (input.schema().time() == null
                || OutputFile.isDevice(uri.folder().resolve(pathText(uri)))) {
            throw new FlowException(
                    options.place(PER_RUN),
                    "\"per_run\" needs a file, and records with an event time, such as those of a \"schedule\". Leave it out.");
        }
        return new RunOutput(new FileOutput(
                uri.folder(),
                pathText(uri),
                new FieldTemplate(uri, pathText(uri), input),
                encoding,
                IfExists.REPLACE,
                Roll.NEVER));
    }

    private static InputStream first(Glob files) throws IOException {
        Path file = files.files().get(0);
        return Files.isRegularFile(file)
                ? Gzip.unpacking(file.toString(), Files.newInputStream(file))
                : Preview.NONE.open();
    }

    private static String pathText(Scalar uri) {
        String text = uri.text().startsWith("file://") ? uri.text().substring("file://".length()) : uri.text();
        if (text.indexOf('\0') >= 0) {
            throw uri.mistake("a path cannot hold a zero byte.");
        }
        return text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text;
    }
}
