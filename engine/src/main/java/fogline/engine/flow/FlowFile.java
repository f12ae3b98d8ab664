package fogline.engine.flow;

import fogline.api.data.Names;
import fogline.api.io.SinkPlan;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Setting;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.endpoint.Rejects;
import fogline.engine.text.TextFile;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A flow, as text.
 *
 * @param path its name in messages, and where its relative paths start
 */
public record FlowFile(Path path, String text) {
    /** Room for 100,000 steps with long commands. */
    public static final int MAX_BYTES = 128 << 20;

    private static final Shape<Setting> ANY = new Shape<>("step", Map::of, setting -> setting);

    private static final Option<String> NAME = Option.optional(
            "name",
            Shapes.TEXT.where(name -> !name.isBlank(), "a name cannot be empty."),
            "What the flow is called. By default, the name of its file.");
    private static final Option<String> PART = Option.optional(
            "part",
            Shapes.TEXT,
            "Makes it a micro-flow, by naming the part of a larger flow that it is. A micro-flow that has finished stays finished.");
    private static final Option<String> FOLDER = Option.optional(
            YamlDocument.FOLDER,
            Shapes.TEXT.named("path"),
            "Where the flow's relative paths start, if not at its own folder. It stands above `steps` and `rejects`. The state folder stays beside the file.");
    private static final Option<List<Named<Setting>>> STEPS = Option.required(
            "steps",
            Shapes.mapOf(ANY).where(steps -> !steps.isEmpty(), "a flow needs at least one step."),
            "The steps, each under its name. They form a graph with no cycles, and any step may feed many.");
    private static final Option<Setting> REJECTS = Option.optional(
            "rejects",
            ANY.named("URI, or options of write"),
            "Where rejects go, in place of `rejects.jsonl` in the state folder. A file is appended to.");
    private static final Option<List<TestCase>> TESTS =
            Option.optional("tests", Shapes.listOf(TestCase.SHAPE), "The flow's own [tests](#tests).");

    public static final Declaration DECLARATION = Declaration.of("a flow", "A flow is a YAML 1.2 file with these keys.")
            .takes(NAME, PART, FOLDER, STEPS, REJECTS, Processes.JOURNAL, TESTS);

    /**
     * Reads a flow as people save it.
     *
     * @throws FlowException if it is not text
     */
    public static FlowFile read(Path path) throws IOException {
        return new FlowFile(path, TextFile.read(path, "a flow", MAX_BYTES >> 20));
    }

    /**
     * Checks the whole flow.
     *
     * @param given the variables of the command line
     * @param state the state folder, if not the usual one
     * @throws FlowException with every mistake found
     */
    public Flow check(Catalog catalog, Map<String, String> given, Optional<Path> state) {
        return check(catalog, given, state, UnaryOperator.identity());
    }

    /** The same, for a flow whose files are not where its text says. {@code rebasing} gives its settings other folders. */
    public Flow check(
            Catalog catalog, Map<String, String> given, Optional<Path> state, UnaryOperator<Setting> rebasing) {
        Mistakes inText = new Mistakes();
        YamlDocument read = YamlDocument.read(path, text, new Variables(given, System.getenv()), inText);
        YamlDocument document = new YamlDocument(rebasing.apply(read.root()), read.variables(), read.unfilled());
        Mistakes mistakes = new Mistakes();
        Optional<Flow> flow = mistakes.attempt(() -> check(document, catalog, given, state, mistakes));
        try {
            mistakes.throwIfAny();
        } catch (FlowException e) {
            e.mistakes().stream()
                    .filter(mistake -> !document.isUnfilled(mistake.place()))
                    .forEach(mistake -> inText.add(mistake.place(), mistake.message()));
        }
        inText.throwIfAny();
        mistakes.throwIfAny();
        return flow.orElseThrow();
    }

    /**
     * Checks settings that were made from this file's, and keep their places in it.
     *
     * @throws FlowException with every mistake found
     */
    public Flow check(Catalog catalog, Setting root) {
        Mistakes mistakes = new Mistakes();
        YamlDocument document = new YamlDocument(root, Set.of(), List.of());
        Optional<Flow> flow = mistakes.attempt(() -> check(document, catalog, Map.of(), Optional.empty(), mistakes));
        mistakes.throwIfAny();
        return flow.orElseThrow();
    }

    /** The flow's name, whatever mistakes or unset variables the rest of it has. */
    public String name(Map<String, String> given) {
        return name(new Variables(given, System.getenv()));
    }

    public String name(Variables variables) {
        return statedName(variables).orElseGet(this::stem);
    }

    /** Empty if it is only called after its file. */
    public Optional<String> statedName(Variables variables) {
        return Shapes.mapping(
                        YamlDocument.read(path, text, variables, new Mistakes()).root())
                .find(NAME.name())
                .map(NAME.shape()::read);
    }

    private Flow check(
            YamlDocument document,
            Catalog catalog,
            Map<String, String> given,
            Optional<Path> stateFolder,
            Mistakes mistakes) {
        Options options = DECLARATION.read(document.root(), mistakes);
        String name = mistakes.attempt(() -> options.find(NAME))
                .flatMap(Function.identity())
                .orElseGet(this::stem);
        StateFolder state = new StateFolder(stateFolder.orElse(StateFolder.usual(path, name)));
        Optional<String> site = Optional.ofNullable(given.getOrDefault(Siting.VARIABLE, System.getenv(Siting.VARIABLE)))
                .filter(text -> !text.isEmpty());
        GraphChecker graph = new GraphChecker(options.get(STEPS), catalog, state, site, mistakes);
        List<Node> nodes = graph.check();
        Optional<SinkPlan> rejects = options.find(REJECTS).map(uri -> Rejects.plan(uri, catalog.endpoints(), mistakes));
        rejects.ifPresent(sink -> graph.claimFiles("rejects", sink, options.place(REJECTS)));
        List<String> warnings = new ArrayList<>(graph.warnings());
        for (String variable : given.keySet()) {
            if (!document.variables().contains(variable) && !variable.equals(Siting.VARIABLE)) {
                warnings.add(
                        "the flow has no variable " + variable + ". " + Names.hint(variable, document.variables()));
            }
        }
        return new Flow(
                name,
                state,
                nodes,
                rejects,
                options.find(TESTS).orElse(List.of()),
                warnings,
                graph.fingerprints.ofFlow(),
                graph.fingerprints.ofSteps(),
                graph.fingerprints.lineages(),
                options.has(PART),
                Shapes.mapping(document.root()));
    }

    /** What a flow is called if it has no name. */
    public String stem() {
        String name = String.valueOf(path.getFileName());
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
