package fogline.scheme.java;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.code.Code;
import fogline.scheme.code.Formatting;
import fogline.scheme.code.Needs;
import fogline.scheme.code.SourceFile;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Language;
import fogline.scheme.meaning.Program;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a program as Java: a file for each top-level type, with the imports and helpers that it uses. */
public final class JavaFiles {
    private static final String IMPORT = "import ";

    private final Program program;
    private final String inPackage;
    private final List<Code.Line> stated = new ArrayList<>();
    /** Simple names that the scheme declares or imports, and that the library must not import again. */
    private final Set<String> taken = new HashSet<>();

    private JavaFiles(Program program, String inPackage) {
        this.program = program;
        this.inPackage = inPackage;
        program.scheme().all().forEach(node -> {
            if (node instanceof Use use && use.element().is(Kind.DECLARATION)) {
                taken.add(use.text("name"));
            }
        });
    }

    /** With an empty {@code inPackage} they are in none. Throws a {@link FlowException} for what Java cannot say. */
    public static List<SourceFile> of(Program program, String inPackage) {
        return new JavaFiles(program, inPackage).files();
    }

    private List<SourceFile> files() {
        List<SourceFile> files = new ArrayList<>();
        Code before = Code.EMPTY;
        for (Node node : program.scheme().declarations()) {
            Code code = new JavaGenerator(program, node).entry(node);
            if (!((Use) node).text("name").isEmpty()) {
                SourceFile file = file((Use) node, before.then(code));
                if (files.stream().anyMatch(other -> other.path().equalsIgnoreCase(file.path()))) {
                    throw new FlowException(
                            node.place(), "there is already a type \"" + ((Use) node).text("name") + "\".");
                }
                files.add(file);
                before = Code.EMPTY;
            } else if (code.text().startsWith(IMPORT)) {
                stated.addAll(code.lines());
                taken.add(simpleName(code.text().strip()));
            } else {
                before = before.then(code);
            }
        }
        return files;
    }

    private SourceFile file(Use type, Code body) {
        Place place = type.place();
        List<String> needs = Needs.of(
                body,
                program.library().support().stream()
                        .filter(one -> !taken.contains(one.name()))
                        .toList(),
                Language.JAVA);
        String helpers = needs.stream()
                .filter(need -> !need.startsWith(IMPORT))
                .map(helper -> "\n" + helper + "\n")
                .collect(Collectors.joining());
        Stream<Code.Line> implied = needs.stream()
                .filter(need -> need.startsWith(IMPORT))
                .flatMap(need -> Code.of(need, place).lines().stream());
        List<Code.Line> imports = Stream.concat(stated.stream().filter(line -> isUsed(line.text(), body)), implied)
                .sorted(Comparator.comparing(Code.Line::text))
                .toList();
        int last = body.lines().size() - 1;
        Code code = Code.join(List.of(
                Code.of(inPackage.isEmpty() ? "" : "package " + inPackage + ";\n\n", place),
                new Code(imports),
                Code.blank(place),
                new Code(body.lines().subList(0, last)),
                Code.of(helpers, place).indented("    "),
                new Code(body.lines().subList(last, last + 1))));
        return new SourceFile(
                (inPackage.isEmpty() ? "" : inPackage.replace('.', '/') + "/") + type.text("name") + ".java",
                Formatting.tidy(JavaLiterals.inAscii(code)));
    }

    private static boolean isUsed(String statement, Code body) {
        return simpleName(statement).equals("*") || body.text().contains(simpleName(statement));
    }

    private static String simpleName(String statement) {
        return statement.substring(statement.lastIndexOf('.') + 1).replace(";", "");
    }
}
