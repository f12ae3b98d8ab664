package fogline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.io.SourcePlan;
import fogline.api.option.FlowException;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.entry.ByHand;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.schedule.Schedule;
import fogline.engine.schedule.Scheduling;
import fogline.engine.text.Wording;
import fogline.engine.yaml.Excerpts;
import fogline.planner.text.JsonSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.cli.Option;

/** The source at which a run by hand enters, and its record. */
record TriggerInput(Node.Read entry, Batch record) {
    static final Option STEP =
            Arguments.valued("step", "NAME", "The source at which the run enters, if there are several.");
    static final Option AT = Arguments.valued(
            "at", "TIME", "What scheduled_at is, in the schedule's zone unless it states one. Default: now.");
    static final Option RECORD = Arguments.valued(
            "record", "JSON", "The record, as an object with the source's fields. Default: standard input.");

    private static final int MOST_BYTES = 16 << 20;

    static TriggerInput of(Arguments arguments, Flow flow) throws IOException {
        Node.Read entry = entry(arguments, flow);
        SourcePlan source = entry.reading().source();
        if (arguments.has(AT)) {
            if (!(source instanceof Schedule schedule) || arguments.has(RECORD)) {
                throw arguments.wrong("--at is for a schedule, and takes the place of --record. Give \"" + entry.name()
                        + "\" its time in the record.");
            }
            return new TriggerInput(
                    entry,
                    Schedule.record(arguments
                            .find(AT, Shapes.SCALAR.map(text -> Scheduling.time(text, schedule.zone())))
                            .orElseThrow()));
        }
        String text = arguments.has(RECORD)
                ? arguments.text(RECORD).orElseThrow()
                : source.startField().isPresent() ? "{}" : standardInput(arguments, entry);
        return new TriggerInput(
                entry,
                parse(text, arguments.has(RECORD) ? "--record" : "standard input", json -> ByHand.record(json, entry)));
    }

    private static Node.Read entry(Arguments arguments, Flow flow) {
        List<Node.Read> all = flow.nodes(Node.Read.class);
        List<String> names = all.stream().map(Node::name).toList();
        Optional<String> named = arguments.text(STEP);
        if (named.isPresent()) {
            if (!names.contains(named.get())) {
                throw arguments.wrong("there is no source \"" + named.get() + "\". " + Names.hint(named.get(), names));
            }
            return all.get(names.indexOf(named.get()));
        }
        return ByHand.entry(flow)
                .orElseThrow(() -> arguments.wrong(
                        "this flow has several sources. Name one with --step: " + Wording.listed(names) + "."));
    }

    /** Empty if it is a terminal. */
    static String standardInput(Arguments arguments) throws IOException {
        boolean typed = System.getProperty(RunProgress.TERMINAL, "").contains("in");
        byte[] bytes = typed ? new byte[0] : System.in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw arguments.wrong("standard input is too large for a record, which may have 16 MiB.");
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw arguments.wrong("standard input is not UTF-8 text.");
        }
    }

    private static String standardInput(Arguments arguments, Node.Read entry) throws IOException {
        String text = standardInput(arguments);
        if (text.isBlank()) {
            throw arguments.wrong("step \"" + entry.name()
                    + "\" needs a record, as a JSON object in --record or on standard input. Its fields are "
                    + Wording.listed(entry.schema().fields().stream()
                            .map(Field::toString)
                            .toList()) + ".");
        }
        return text;
    }

    /** Mistakes are shown in the text. */
    static <T> T parse(String text, String from, Function<Setting, T> reader) {
        try {
            if (text.isBlank()) {
                throw new Refusal("fogline: " + from + " is empty. Give a JSON object.\n");
            }
            return reader.apply(JsonSettings.read(Path.of(from), text, Set.of()));
        } catch (FlowException e) {
            throw new Refusal(Excerpts.show(e.mistakes(), text));
        }
    }
}
