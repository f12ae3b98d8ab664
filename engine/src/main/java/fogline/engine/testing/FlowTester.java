package fogline.engine.testing;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Names;
import fogline.api.data.Schema;
import fogline.api.option.Mistake;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.step.Input;
import fogline.engine.endpoint.Rejects;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.flow.TestCase;
import fogline.engine.runtime.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One test of a flow: the real steps, between sources and sinks in memory. */
public final class FlowTester {
    private final Flow flow;
    private final TestCase test;
    private final Map<String, Batch> given = new HashMap<>();
    private final List<Expectation> expectations = new ArrayList<>();
    private final List<Node> taps = new ArrayList<>();

    private FlowTester(Flow flow, TestCase test, Mistakes mistakes) {
        this.flow = flow;
        this.test = test;
        Map<String, Schema> sources = new LinkedHashMap<>();
        flow.nodes(Node.Read.class).forEach(node -> sources.put(node.name(), node.schema()));
        for (Named<List<Setting.Mapping>> records : test.given()) {
            mistakes.attempt(() -> named(records.key(), sources, "source"))
                    .ifPresent(schema -> given.put(
                            records.name(), WrittenRecords.read(records.value(), records.name(), schema, mistakes)));
        }
        Map<String, Node.Link> streams = streams(flow, mistakes);
        for (Named<List<Setting.Mapping>> records : test.expect()) {
            mistakes.attempt(() -> named(records.key(), streams, "step")).ifPresent(link -> {
                MemorySink sink = new MemorySink();
                taps.add(new Node.Write(records.name() + " (expected)", link, sink));
                expectations.add(new Expectation(
                        records,
                        WrittenRecords.read(
                                records.value(), records.name(), link.input().schema(), mistakes),
                        sink));
            });
        }
    }

    /**
     * Checks each of the flow's tests against its steps.
     *
     * @throws FlowException with every mistake in them
     */
    public static List<FlowTester> of(Flow flow) {
        Mistakes mistakes = new Mistakes();
        List<FlowTester> testers = flow.tests().stream()
                .map(test -> new FlowTester(flow, test, mistakes))
                .toList();
        mistakes.throwIfAny();
        return testers;
    }

    public String name() {
        return test.name();
    }

    /** Runs the test, once, and gives the ways in which it failed. */
    public List<Mistake> run() {
        List<Node> nodes = new ArrayList<>();
        for (Node node : flow.nodes()) {
            if (node instanceof Node.Read read) {
                Batch records = given.getOrDefault(read.name(), new BatchBuilder(read.schema()).build());
                nodes.add(new Node.Read(read.name(), read.reading().withSource(new MemorySource(records))));
            } else if (node instanceof Node.Step) {
                nodes.add(node);
            }
        }
        nodes.addAll(taps);
        MemorySink rejects = new MemorySink();
        long rejected;
        try (Run run = Run.start(flow.withNodes(nodes), 1, rejects)) {
            run.awaitEnd();
            rejected = run.counts().rejected();
        }
        List<Mistake> failures = new ArrayList<>();
        expectations.forEach(expectation -> expectation.difference().ifPresent(failures::add));
        if (rejected != test.rejects()) {
            String first = rejected == 0
                    ? ""
                    : " The first: " + Rejects.reason(rejects.batches().get(0), 0) + ".";
            failures.add(new Mistake(
                    test.place(), "the number of rejects was " + rejected + ", not " + test.rejects() + "." + first));
        }
        return failures;
    }

    /** Every stream of the flow, under the name that a test gives it. */
    public static Map<String, Node.Link> streams(Flow flow, Mistakes mistakes) {
        Map<String, Node.Link> streams = new LinkedHashMap<>();
        for (Node node : flow.nodes()) {
            Input input = new Input(node.name(), node.name(), node.schema(), false, mistakes);
            List<String> branches = node.branches();
            for (int branch = 0; branch < branches.size(); branch++) {
                streams.putIfAbsent(
                        node.name() + "." + branches.get(branch), new Node.Link(node.name(), branch, input));
            }
            if (branches.isEmpty()) {
                streams.put(
                        node.name(),
                        node instanceof Node.Write write ? write.input() : new Node.Link(node.name(), 0, input));
            }
        }
        return streams;
    }

    private static <T> T named(Scalar name, Map<String, T> known, String kind) {
        T found = known.get(name.text());
        if (found == null) {
            throw name.mistake("there is no " + kind + " " + name + ". " + Names.hint(name.text(), known.keySet()));
        }
        return found;
    }
}
