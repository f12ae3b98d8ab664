package fogline.cluster.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Mistakes;
import fogline.cluster.message.FlowGraph;
import fogline.cluster.message.Refused;
import fogline.cluster.parcel.Enclosure;
import fogline.planner.yaml.YamlText;
import fogline.scheme.code.SourceFile;
import fogline.scheme.compile.Executable;
import fogline.scheme.compile.JavaToolchain;
import fogline.scheme.construct.Offer;
import fogline.scheme.construct.SchemeConstructor;
import fogline.scheme.construct.TreeView;
import fogline.scheme.cpp.CppFiles;
import fogline.scheme.java.JavaFiles;
import fogline.scheme.library.Library;
import fogline.scheme.meaning.Program;
import fogline.scheme.step.StepField;
import fogline.scheme.step.StepShape;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** What the constructor asks about a scheme's text. Its methods throw a {@link FlowException} for an edit that does not fit. */
public record SchemeDrafts(FlowDrafts flows) {
    private static final String FILE = "scheme.saa";
    private static final Duration LONGEST_RUN = Duration.ofSeconds(20);

    /** A scheme, and what is asked of it. */
    public record Wish(String text, String path, String action, String value, String records, List<String> by) {}

    /** Its tree is empty if the text cannot be read, and its inputs unless it is a whole stream step. */
    public record View(
            Optional<TreeView> tree,
            List<Mistake> mistakes,
            Preview java,
            Preview cpp,
            Optional<List<FlowGraph.Field>> inputs) {}

    /** The code so far, or why there is none. */
    public record Preview(String code, Optional<String> obstacle) {}

    /** What a {@code main} printed, or the trial of a stream step. */
    public record Ran(String printed, Optional<Trial> trial) {}

    public View view(Wish wish) {
        Preview java = preview(wish.text(), JavaFiles::of);
        Preview cpp = preview(wish.text(), CppFiles::of);
        try {
            TreeView tree = constructor().view(wish.text());
            return new View(
                    Optional.of(tree), tree.mistakes(), java, cpp, new Mistakes().attempt(() -> inputs(wish.text())));
        } catch (FlowException e) {
            return new View(Optional.empty(), e.mistakes(), java, cpp, Optional.empty());
        }
    }

    public Offer offer(Wish wish) {
        return constructor().offer(wish.text(), wish.path());
    }

    public FlowDrafts.Text edit(Wish wish) {
        return new FlowDrafts.Text(
                switch (wish.action()) {
                    case "choose" -> constructor().choose(wish.text(), wish.path(), wish.value());
                    case "type" -> constructor().type(wish.text(), wish.path(), wish.value());
                    case "insert" -> constructor().insert(wish.text(), wish.path());
                    case "remove" -> constructor().remove(wish.text(), wish.path());
                    default -> throw Refused.invalid("\"action\" is choose, type, insert or remove");
                });
    }

    public Ran run(Wish wish) throws IOException {
        Program program = Program.of(read(wish.text()), Library.standard());
        Optional<String> main = Executable.typeWithMain(program);
        if (main.isEmpty()) {
            return new Ran("", Optional.of(trial(wish)));
        }
        try (Executable executable =
                new Executable(new JavaToolchain(List.of()), JavaFiles.of(program, ""), List.of(main.get()))) {
            Executable.Ending ending = executable.runWithin(LONGEST_RUN);
            return new Ran(
                    ending.output()
                            + ending.failure()
                                    .map(failure -> "line " + failure.place().line() + ": " + failure.message())
                                    .orElse(""),
                    Optional.empty());
        }
    }

    /** A flow that uses the stream step that is saved under this name. */
    public FlowDrafts.Text flow(String name, String text) throws IOException {
        FlowGraph simulation = flows.check(Draft.of("steps: {in: {read: 'simulate:'}, out: {write: '-'}}", Map.of()))
                .graph()
                .orElseThrow();
        return new FlowDrafts.Text(
                StarterFlow.text(name, inputs(text), simulation.steps().get(0).fields()));
    }

    private Trial trial(Wish wish) throws IOException {
        Map<String, Object> fields = new LinkedHashMap<>();
        wish.by().forEach(key -> fields.put(key, "string"));
        inputs(wish.text()).forEach(input -> fields.put(input.name(), input.type()));
        if (fields.isEmpty()) {
            throw Refused.invalid("the step reads no field yet. Give it an \"Input field\"");
        }
        String flow = YamlText.flow(Map.of(
                "steps",
                YamlText.map(
                        "records", Map.of("read", Map.of("uri", "records.jsonl", "fields", fields)),
                        "scheme", Map.of("scheme", Map.of("file", FILE, "by", wish.by())),
                        "results", Map.of("write", "-"))));
        Trial trial = flows.trial(
                Draft.of(flow, Map.of("records", wish.records())),
                List.of(new Enclosure("", FILE, wish.text().getBytes(UTF_8), 0, false)));
        return new Trial(trial.outputs().subList(2, 3), trial.rejects(), trial.rejected());
    }

    private static List<FlowGraph.Field> inputs(String text) {
        Scheme scheme = read(text);
        return StepShape.of(scheme, Program.of(scheme, Library.standard()), Node.NOWHERE)
                .fields(StepField.Role.INPUT)
                .stream()
                .map(field -> new FlowGraph.Field(field.name(), field.type().toString()))
                .toList();
    }

    private static Preview preview(String text, BiFunction<Program, String, List<SourceFile>> writer) {
        try {
            return new Preview(
                    String.join("\n", constructor().preview(text, writer).values()), Optional.empty());
        } catch (FlowException e) {
            return new Preview("", Optional.of(e.mistakes().get(0).message()));
        }
    }

    private static Scheme read(String text) {
        return SchemeReader.scheme(FILE, text, Library.standard());
    }

    private static SchemeConstructor constructor() {
        return new SchemeConstructor(Library.standard());
    }
}
