package fogline.engine.endpoint;

import fogline.api.data.Names;
import fogline.api.io.Connector;
import fogline.api.io.Endpoint;
import fogline.api.io.Format;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The connectors and formats that a flow may use. */
public record Endpoints(List<Connector> connectors, List<Format> formats) {
    public static final Option<Scalar> URI = Option.required(
            "uri",
            Shapes.SCALAR.named("URI"),
            "Where the records are: a path, `\"-\"` for the standard stream, or a URI.");
    public static final Option<Scalar> FORMAT = Option.optional(
            "format",
            Shapes.SCALAR.named("format"),
            "How records are written. By default it follows the file's extension; it is `jsonl` on standard input and output, and `json` elsewhere.");

    /** A connector, with what a step says to it. */
    public record Resolved(Connector connector, Endpoint endpoint) {}

    /** Which way records go. */
    public enum Direction {
        READ,
        WRITE;

        public Optional<Declaration> of(Connector connector) {
            return this == READ ? connector.reading() : connector.writing();
        }

        public Declaration of(Format format) {
            return this == READ ? format.reading() : format.writing();
        }
    }

    public static Endpoints installed() {
        return new Endpoints(PlugIns.of(Connector.class), PlugIns.of(Format.class));
    }

    /** Reads a step's options, and finds its connector and format. */
    public Resolved resolve(Declaration step, Direction direction, Setting written, Mistakes mistakes) {
        return resolve(declarationFor(step, direction, written).read(written, mistakes), direction);
    }

    public Resolved resolve(Options options, Direction direction) {
        Scalar uri = options.get(URI);
        Connector connector = connector(uri, direction);
        return new Resolved(
                connector,
                new Endpoint(
                        uri,
                        options,
                        format(connector, uri, options.find(FORMAT)).orElse(null)));
    }

    /** A step's own options, and those of the connector and the format that it calls for. */
    public Declaration declarationFor(Declaration step, Direction direction, Setting written) {
        Optional<Scalar> named = written instanceof Setting.Mapping ? peek(written, FORMAT) : Optional.empty();
        // A faulty URI or format is reported when the options are resolved.
        return peek(written, URI)
                .flatMap(uri -> new Mistakes().attempt(() -> {
                    Connector connector = connector(uri, direction);
                    return step.takes(direction.of(connector).orElseThrow().options())
                            .takes(format(connector, uri, named)
                                    .map(format -> direction.of(format).options())
                                    .orElse(List.of()));
                }))
                .orElseGet(() -> withAllOptions(step, direction));
    }

    /** A step with the options of every connector and format, for when its URI is not known. */
    public Declaration withAllOptions(Declaration step, Direction direction) {
        Map<String, Option<?>> added = new LinkedHashMap<>();
        Stream.concat(
                        connectors.stream()
                                .flatMap(connector -> direction.of(connector).stream())
                                .sorted(Declaration.BY_NAME),
                        formats.stream().map(direction::of).sorted(Declaration.BY_NAME))
                .flatMap(declaration -> declaration.options().stream())
                .forEach(option -> added.merge(
                        option.name(),
                        Option.optional(option.name(), option.shape(), option.help()),
                        Endpoints::either));
        return step.takes(List.copyOf(added.values()));
    }

    /** Two connectors may give one name to options of different shapes, as Kafka and SQL do with {@code key}. */
    private static Option<?> either(Option<?> first, Option<?> second) {
        Map<String, Object> one = first.shape().schema().get();
        Map<String, Object> other = second.shape().schema().get();
        return one.equals(other)
                ? first
                : Option.optional(
                        first.name(),
                        new Shape<>(first.shape().name(), () -> Shapes.anyOf(one, other), setting -> setting),
                        first.help());
    }

    /** The first scheme of the connector of a checked step. */
    public String scheme(Setting step) {
        return connector(peek(step, URI).orElseThrow()).schemes().get(0);
    }

    private Connector connector(Scalar uri, Direction direction) {
        Connector connector = connector(uri);
        if (direction.of(connector).isEmpty()) {
            throw uri.mistake("a flow cannot " + Names.fold(direction.name()) + " \""
                    + uri.text().substring(0, uri.text().indexOf(':') + 1) + "\".");
        }
        return connector;
    }

    private Connector connector(Scalar uri) {
        if (uri.text().isBlank()) {
            throw uri.mistake("the URI is empty. Give a path, or \"-\" in quotes for the standard stream.");
        }
        List<String> schemes = connectors.stream()
                .flatMap(each -> each.schemes().stream())
                .sorted()
                .toList();
        int colon = uri.text().indexOf(':');
        String prefix = Names.fold(uri.text().substring(0, Math.max(0, colon)));
        boolean hasScheme = schemes.contains(prefix) || (colon > 0 && uri.text().startsWith("://", colon));
        if (!hasScheme && colon > 0 && uri.text().matches("[\\w.-]+:\\d{2,5}(/.*)?")) {
            throw uri.mistake(
                    "this looks like an address without its scheme. Start it with one such as mqtt://, or with ./ if it is a path.");
        }
        String scheme = hasScheme ? prefix : "file";
        return connectors.stream()
                .filter(each -> each.schemes().contains(scheme))
                .findFirst()
                .orElseThrow(() ->
                        uri.mistake("there is no connector for \"" + scheme + ":\". " + Names.hint(scheme, schemes)));
    }

    private Optional<Format> format(Connector connector, Scalar uri, Optional<Scalar> named) {
        List<String> names =
                formats.stream().map(format -> format.reading().name()).toList();
        return named.or(() -> connector.defaultFormat(uri, formats).map(uri::withText))
                .map(name -> {
                    int index = Names.indexOf(names, name.text());
                    if (index < 0) {
                        throw name.mistake(name + " is not a format. " + Names.hint(name.text(), new TreeSet<>(names)));
                    }
                    return formats.get(index);
                });
    }

    private static Optional<Scalar> peek(Setting setting, Option<Scalar> option) {
        Optional<Setting> value =
                setting instanceof Setting.Mapping map ? map.find(option.name()) : Optional.of(setting);
        return value.filter(Scalar.class::isInstance).map(Scalar.class::cast);
    }
}
