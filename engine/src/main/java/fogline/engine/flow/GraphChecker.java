package fogline.engine.flow;

import fogline.api.data.Names;
import fogline.api.io.SinkPlan;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Options;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.step.Input;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.Reading;
import fogline.engine.endpoint.Writing;
import fogline.engine.schedule.Scheduling;
import fogline.engine.worker.Staffing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks each step against the fields of its inputs. A step behind a faulty one still has its own options checked. */
final class GraphChecker {
    private static final String MERGE = "merge";

    private final Catalog catalog;
    private final StateFolder state;
    private final Optional<String> site;
    private final Mistakes mistakes;
    private final StepOrder order;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Set<String> live = new HashSet<>();
    private final Map<Path, String> writers = new HashMap<>();
    private final Loops loops = new Loops();
    final Fingerprints fingerprints = new Fingerprints();
    private boolean readsStandardInput;

    GraphChecker(
            List<Named<Setting>> entries,
            Catalog catalog,
            StateFolder state,
            Optional<String> site,
            Mistakes mistakes) {
        this.site = site;
        this.catalog = catalog;
        this.state = state;
        this.mistakes = mistakes;
        List<String> verbs = catalog.verbs().stream().map(Declaration::name).toList();
        Map<String, WrittenStep> steps = new HashMap<>();
        for (Named<Setting> entry : entries) {
            mistakes.attempt(() -> WrittenStep.read(entry, verbs, mistakes))
                    .ifPresent(step -> steps.put(entry.name(), step));
        }
        order = new StepOrder(entries.stream().map(Named::name).toList(), steps, mistakes);
    }

    List<Node> check() {
        for (WrittenStep step : order.sorted()) {
            mistakes.attempt(() -> node(step))
                    .ifPresent(node -> add(node, step.verb().name(), step.verb().value()));
        }
        return List.copyOf(nodes.values());
    }

    List<String> warnings() {
        Set<String> read = new HashSet<>();
        nodes.values().forEach(node -> node.inputs().forEach(link -> read.add(link.branch() + " " + link.from())));
        List<String> warnings = new ArrayList<>(loops.warnings(List.copyOf(nodes.values())));
        for (WrittenStep step : order.sorted()) {
            Node node = nodes.get(step.name().text());
            if (node != null && !node.isPooled()) {
                StaffingOptions.warnOfNoPool(step, warnings);
            }
        }
        for (Node node : nodes.values()) {
            List<String> branches = node.branches();
            for (int branch = 0; branch < Math.max(1, branches.size()); branch++) {
                if (!(node instanceof Node.Write) && !read.contains(branch + " " + node.name())) {
                    String stream = branches.isEmpty() ? node.name() : node.name() + "." + branches.get(branch);
                    warnings.add("the records of \"" + stream + "\" go nowhere, since no step reads from it.");
                }
            }
        }
        return warnings;
    }

    /** Reports a file that another sink writes too. */
    void claimFiles(String step, SinkPlan sink, Place place) {
        for (Path file : sink.files()) {
            String other = writers.putIfAbsent(file.toAbsolutePath().normalize(), step);
            if (other != null) {
                mistakes.add(
                        place,
                        "step \"" + other
                                + "\" writes this file too. Use one \"write\" step with several inputs in \"from\".");
            }
        }
    }

    private void add(Node node, String verb, Setting body) {
        if (node instanceof Node.Step step) {
            fingerprints.addStep(step, verb, body, catalog.step(verb).adjustable());
        } else {
            boolean hasUri = !verb.equals(Scheduling.DECLARATION.name());
            fingerprints.addEndpoint(
                    node, verb, body, hasUri ? catalog.endpoints().scheme(body) : "");
        }
        nodes.put(node.name(), node);
        if (node instanceof Node.Read read
                ? read.reading().source().isLive()
                : node.inputs().stream().anyMatch(link -> link.input().isLive())) {
            live.add(node.name());
        }
    }

    private Node node(WrittenStep step) {
        String name = step.name().text();
        String verb = step.verb().name();
        Setting body = step.verb().value();
        if (verb.equals(Reading.DECLARATION.name())) {
            return new Node.Read(name, reading(name, body, step.at()));
        }
        if (verb.equals(Scheduling.DECLARATION.name())) {
            return new Node.Read(name, Scheduling.check(body, mistakes));
        }
        if (verb.equals(Writing.DECLARATION.name())) {
            Endpoints.Resolved target = Writing.resolve(body, catalog.endpoints(), mistakes);
            Node.Link input = merged(step, links(step));
            SinkPlan sink = Writing.plan(target, input.input());
            claimFiles(name, sink, target.endpoint().uri().place());
            loops.add(name, target.endpoint());
            return new Node.Write(name, input, sink);
        }
        Options options = catalog.step(verb).declarationFor(body).read(body, mistakes);
        StepType type = catalog.step(verb).chosenBy(options);
        List<Node.Link> links = links(step);
        return planned(step, name, type, options, type.takesSeveralInputs() ? links : List.of(merged(step, links)));
    }

    private Reading reading(String name, Setting body, List<Scalar> at) {
        String where = mistakes.attempt(() -> Siting.site(at, site).orElse("")).orElse("");
        Reading reading = Reading.check(name, body, where, catalog.endpoints(), mistakes);
        if (reading.uri().text().equals("-")) {
            if (readsStandardInput) {
                mistakes.add(
                        reading.uri().place(),
                        "another step reads standard input already. Name that step in \"from\".");
            }
            readsStandardInput = true;
        }
        return reading;
    }

    private Node.Step planned(WrittenStep step, String name, StepType type, Options options, List<Node.Link> links) {
        List<Input> inputs = links.stream().map(Node.Link::input).toList();
        StepContext context =
                new StepContext(name, inputs, mistakes, step.name().folder(), state.scratch(name));
        Plan plan = type.plan(options, context);
        StepTraits traits =
                mistakes.attempt(() -> type.traits(options, context)).orElse(StepTraits.NONE);
        fingerprints.noteCode(name, type.code(options));
        Staffing staffing = plan instanceof Plan.Pooled
                ? mistakes.attempt(() -> StaffingOptions.read(step.carried())).orElse(Staffing.AUTO)
                : Staffing.AUTO;
        return new Node.Step(
                name, links, DiscreetTask.around(plan, step.verb().value()), type.purity(), traits, staffing);
    }

    /** The one input of a step, which is a merge of its own if it lists several. */
    private Node.Link merged(WrittenStep step, List<Node.Link> links) {
        if (links.size() == 1) {
            return links.get(0);
        }
        StepType merge = catalog.step(MERGE);
        Place from = step.from().orElseThrow().get(0).place();
        String name = step.name().text() + " (inputs)";
        Setting body = new Setting.Mapping(List.of(), from);
        add(planned(step, name, merge, merge.declaration().read(body, mistakes), links), MERGE, body);
        return link(step, new StepOrder.Feed(step.name().withText(name), name, Optional.empty()));
    }

    private List<Node.Link> links(WrittenStep step) {
        List<StepOrder.Feed> feeds = order.feedsOf(step.name().text());
        List<Node.Link> links = feeds.stream()
                .flatMap(feed -> mistakes.attempt(() -> link(step, feed)).stream())
                .toList();
        if (links.isEmpty() || links.size() < feeds.size()) {
            throw FlowException.alreadyReported();
        }
        return links;
    }

    private Node.Link link(WrittenStep reader, StepOrder.Feed feed) {
        Node from = nodes.get(feed.step());
        if (from == null) {
            throw FlowException.alreadyReported();
        }
        if (from instanceof Node.Write write) {
            throw feed.written()
                    .mistake("step " + reader.name() + " cannot read from \"" + from.name()
                            + "\", which writes. Name its input, as in \"from: "
                            + write.input().input().name() + "\".");
        }
        Input input = new Input(
                reader.name().text(), feed.written().text(), from.schema(), live.contains(from.name()), mistakes);
        return new Node.Link(from.name(), branch(from, feed), input);
    }

    private static int branch(Node from, StepOrder.Feed feed) {
        List<String> branches = from.branches();
        if (feed.branch().isEmpty()) {
            if (branches.isEmpty()) {
                return 0;
            }
            throw feed.written()
                    .mistake("step \"" + from.name() + "\" has the branches " + String.join(", ", branches)
                            + ". Name one, as in \"from: " + from.name() + "." + branches.get(0) + "\".");
        }
        String wanted = feed.branch().get();
        if (!branches.contains(wanted)) {
            throw feed.written()
                    .mistake("step \"" + from.name() + "\" has no branch \"" + wanted + "\". "
                            + Names.hint(wanted, branches));
        }
        return branches.indexOf(wanted);
    }
}
