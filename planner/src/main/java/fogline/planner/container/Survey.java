package fogline.planner.container;

import fogline.api.data.Names;
import fogline.api.option.Mistakes;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.endpoint.LocalAddress;
import fogline.engine.file.LocalPath;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.files.FileUse;
import fogline.planner.files.Verb;
import fogline.planner.split.Via;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a micro-flow needs from the machine around it, as far as its text and its variables' defaults tell. */
final class Survey {
    /** Stands for the value of a variable that has no default. */
    static final String UNKNOWN = "\u0001";

    private static final Pattern LISTENER =
            Pattern.compile("(?i)listen://[^/]*?:(\\d{1,5}|\\$\\{\\w+(?::-\\d+)?})(?:/.*)?");

    /** @param folder where it lies, from the flow's folder or from the root */
    record FolderUse(Path folder, boolean written) {}

    /**
     * A port that a source listens on.
     *
     * @param written a number or a variable
     */
    record Port(String written, OptionalInt number) {}

    final List<Variable> variables;
    final Set<FolderUse> folders = new LinkedHashSet<>();
    final Set<Port> ports = new LinkedHashSet<>();
    final Set<String> programs = new LinkedHashSet<>();

    /** The steps that call a server on their own machine, or that read standard input. */
    final List<String> localCallers = new ArrayList<>();

    final List<String> standardReaders = new ArrayList<>();

    /** The flow's folder, from that of the micro-flow. */
    final Path folder;

    /** Whether it needs files that must be there before it starts. */
    boolean needsFiles;

    boolean runsPrograms;

    /** Whether its links need TLS, which the broker that comes with the services does not speak. */
    boolean needsTls;

    boolean needsCompiler;

    private final String via;

    Survey(Service service, String via) {
        this.via = via;
        Setting withDefaults = read(service, Map.of());
        variables = Variable.in(withDefaults);
        Map<String, String> unknown = variables.stream()
                .filter(Variable::isRequired)
                .collect(Collectors.toMap(Variable::name, each -> UNKNOWN));
        Setting root = unknown.isEmpty() ? withDefaults : read(service, unknown);
        folder = Path.of(root.find(YamlDocument.FOLDER).map(Shapes.TEXT::read).orElse("."));
        FileUse.in(root).forEach(this::note);
        Verb.in(root).forEach(this::note);
    }

    /** Whether it holds the address of the links' broker. */
    boolean isBroker(Variable variable) {
        return variable.name().equals(Via.KAFKA_VARIABLE) || variable.fallback().equals(Optional.of(via));
    }

    private void note(FileUse use) {
        boolean writes = use.kind() == FileUse.Kind.OUTPUT;
        boolean isInImage =
                use.kind() == FileUse.Kind.PROGRAM && use.path().text().startsWith("/");
        if (use.kind() != FileUse.Kind.ARGUMENT && !isInImage) {
            // SQLite writes beside a database even to read it.
            noteFile(use.path().text(), writes || use.path().database(), !writes);
        }
    }

    private void note(Verb verb) {
        needsCompiler |= verb.name().equals("scheme");
        verb.uri().ifPresent(uri -> noteUri(verb.step(), verb.name().equals("write"), uri));
        verb.command().stream().findFirst().ifPresent(program -> noteProgram(program, verb));
    }

    private void noteUri(String step, boolean writes, Scalar uri) {
        needsTls |= uri.written().startsWith("kafkas://") && namesBroker(uri);
        boolean isFile = LocalPath.in(uri.text()).isPresent();
        if (uri.text().equals("-") && !writes) {
            standardReaders.add(step);
        } else if (Names.fold(uri.text()).startsWith("listen://")) {
            notePort(uri);
        } else if (!isFile && LocalAddress.isIn(uri.text()) && !namesBroker(uri)) {
            localCallers.add(step);
        }
        if (uri.written().startsWith("${") && (isFile || uri.text().equals("-"))) {
            // The variable may come to name any file in the flow's folder.
            folders.add(new FolderUse(Path.of(""), writes));
        }
    }

    private boolean namesBroker(Scalar uri) {
        return Variable.in(uri).stream().anyMatch(this::isBroker);
    }

    private void notePort(Scalar uri) {
        Matcher written = LISTENER.matcher(uri.written());
        Matcher filled = LISTENER.matcher(uri.text());
        OptionalInt number = filled.matches() ? OptionalInt.of(Integer.parseInt(filled.group(1))) : OptionalInt.empty();
        ports.add(new Port(written.matches() ? written.group(1) : number.isPresent() ? filled.group(1) : "", number));
    }

    private void noteProgram(Scalar program, Verb exec) {
        runsPrograms = true;
        if (!program.text().contains("/") || program.text().startsWith("/")) {
            programs.add(program.written());
        }
        noteFile(exec.values("folder").stream().findFirst().map(Scalar::text).orElse(".") + "/*", true, false);
    }

    private void noteFile(String path, boolean written, boolean needed) {
        String known = path.split("[*?{\\[" + UNKNOWN + "]", 2)[0];
        Path parent = Path.of(known.substring(0, known.lastIndexOf('/') + 1)).normalize();
        folders.add(new FolderUse(parent, written));
        needsFiles |= needed && !path.startsWith(UNKNOWN);
    }

    private static Setting read(Service service, Map<String, String> values) {
        Variables variables = new Variables(values, Map.of());
        return YamlDocument.read(Path.of(service.file()), service.text(), variables, new Mistakes())
                .root();
    }
}
