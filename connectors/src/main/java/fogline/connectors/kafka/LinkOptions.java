package fogline.connectors.kafka;

import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.io.SinkPlan;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.connectors.avro.AvroOptions;
import fogline.connectors.avro.Registry;
import fogline.connectors.link.AvroFraming;
import fogline.engine.buffer.Outbox;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.FieldDeclarations;
import fogline.engine.link.LinkPlan;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The option {@code link}, which makes a topic the link between two micro-flows. */
final class LinkOptions {
    private static final Option<Boolean> INPUT = Option.withDefault(
            "input",
            Shapes.choice(List.of("live", "finite")).map("live"::equals),
            "live",
            "Whether the writer's input is live or comes to an end.");
    private static final Option<Optional<TimeAxis>> TIME = Option.withDefault(
            "time",
            Shapes.choice(List.of("timestamp", "s", "ms", "us", "ns", "none")).map(LinkOptions::axis),
            "timestamp",
            "How steps write event time into fields such as `window_start`: as a timestamp, or as a `long` in this unit. It is `none` if the records have no event time.");
    private static final Option<Long> WAIT = Option.optional(
            "wait",
            Quantities.POSITIVE_DURATION,
            "How long a writer that has gone silent holds back the time of other inputs. By default it does so until it is back.");
    private static final Option<List<Scalar>> FIELDS =
            Option.optional("fields", Shapes.listOf(Shapes.FIELD), "The fields that travel. By default, all.");

    static final Option<Options> READ = Option.optional(
            "link",
            Shapes.group(
                    Declaration.of("link", "").takes(INPUT, TIME, WAIT, AvroOptions.REGISTRY, AvroOptions.REGISTRY_CA)),
            "Reads a [link](micro-flows.md#links) from another micro-flow, with its event times, watermarks and end. It takes `input`, `time`, `wait` and `registry`.");
    static final Option<Options> WRITE = Option.optional(
            "link",
            Shapes.group(Declaration.of("link", "").takes(FIELDS, AvroOptions.REGISTRY, AvroOptions.REGISTRY_CA)),
            "Writes a [link](micro-flows.md#links) to another micro-flow. It takes `fields` and `registry`.");

    private LinkOptions() {}

    /** @param unfit options of the connector that mean nothing for a link */
    static SourcePlan source(Topic topic, Options step, List<DeclaredField> declared, List<Option<?>> unfit) {
        refuse(step, unfit);
        for (DeclaredField field : declared) {
            if (!field.from().equals(List.of(field.name()))
                    || field.pattern() != null
                    || !field.nulls().isEmpty()) {
                throw new FlowException(
                        field.place(),
                        "a link's fields arrive with their names and types, so declare \"" + field.name()
                                + "\" by its type alone.");
            }
        }
        Options link = step.get(READ);
        return new LinkInput(
                topic,
                declared.stream().map(DeclaredField::field).toList(),
                link.get(TIME),
                link.get(INPUT),
                link.find(WAIT),
                registry(link));
    }

    static SinkPlan sink(Topic topic, Options step, Input input, List<Option<?>> unfit) {
        refuse(step, unfit);
        Options link = step.get(WRITE);
        List<FieldRef> fields = link
                .find(FIELDS)
                .map(input::fields)
                .orElseGet(() -> IntStream.range(0, input.schema().size())
                        .mapToObj(input::field)
                        .toList())
                .stream()
                .distinct()
                .toList();
        Schema sent =
                input.schema().withFields(fields.stream().map(FieldRef::field).toList());
        Optional<Registry> registry = registry(link);
        return new LinkPlan(
                fields,
                input.isLive(),
                step.get(Outbox.CAPACITY),
                () -> new AvroFraming(input, fields),
                () -> new LinkCourier(Clients.ofLink(topic), sent, registry));
    }

    private static void refuse(Options step, List<Option<?>> unfit) {
        Stream.concat(unfit.stream(), Stream.of(Endpoints.FORMAT))
                .filter(step::has)
                .findFirst()
                .ifPresent(option -> {
                    throw new FlowException(
                            step.place(option),
                            "a link takes no \"" + option.name()
                                    + "\": it is one ordered stream of Avro, delivered exactly once.");
                });
    }

    private static Optional<Registry> registry(Options link) {
        return link.find(AvroOptions.REGISTRY).map(url -> new Registry(url, link.find(AvroOptions.REGISTRY_CA)));
    }

    private static Optional<TimeAxis> axis(String name) {
        return name.equals("timestamp")
                ? Optional.of(TimeAxis.TIMESTAMP)
                : Optional.ofNullable(FieldDeclarations.NANOS_PER_UNIT.get(name))
                        .map(unit -> new TimeAxis(Type.LONG, unit));
    }
}
