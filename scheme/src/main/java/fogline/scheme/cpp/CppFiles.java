package fogline.scheme.cpp;

import fogline.api.option.Place;
import fogline.scheme.code.Code;
import fogline.scheme.code.Formatting;
import fogline.scheme.code.Needs;
import fogline.scheme.code.SourceFile;
import fogline.scheme.library.Language;
import fogline.scheme.library.Support;
import fogline.scheme.meaning.Parameter;
import fogline.scheme.meaning.Program;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes a program as one C++17 header, with the includes and helpers that it uses. */
public final class CppFiles {
    private static final String HELPERS = "saa::";
    private static final String MAIN = """

            // For compiling this file by itself: g++ -std=c++17 -x c++ %s.hpp
            #if defined(SAA_MAIN) || (defined(__INCLUDE_LEVEL__) && __INCLUDE_LEVEL__ == 0)
            int main(%s) {
                return saa::run([&] { %s::main(%s); });
            }
            #endif
            """;

    private CppFiles() {}

    /**
     * The header is named after the first top-level class, or else enum. With an empty {@code namespace} its types are in none.
     * Throws a {@link FlowException} for what C++ cannot say.
     */
    public static List<SourceFile> of(Program program, String namespace) {
        List<Use> types = program.scheme().declarations().stream()
                .filter(Use::isType)
                .map(Use.class::cast)
                .toList();
        if (types.isEmpty()) {
            return List.of();
        }
        Use first = types.stream().filter(type -> !type.isEnum()).findFirst().orElse(types.get(0));
        Place place = first.place();
        String name = first.text("name");
        String scope = namespace.replace(".", "::");
        Analysis analysis = Analysis.of(program);
        Code body = new CppClasses(analysis).all();
        if (!scope.isEmpty()) {
            body = around("namespace " + scope + " {\n\n", body, "\n}  // namespace " + scope, place);
        }
        String warnings = Warnings.toSilence(analysis).stream()
                .map(warning -> "#pragma GCC diagnostic ignored \"" + warning + "\"\n")
                .collect(Collectors.joining());
        if (!warnings.isEmpty()) {
            body = around(
                    "#pragma GCC diagnostic push\n" + warnings + "\n", body, "\n#pragma GCC diagnostic pop", place);
        }
        body = body.then(main(types, name, scope, analysis));
        String guard = macro((scope.isEmpty() ? "" : scope + "::") + name) + "_HPP";
        Code code = around(
                "#ifndef " + guard + "\n#define " + guard + "\n\n" + needs(body, program) + "\n",
                body,
                "\n#endif  // " + guard,
                place);
        return List.of(new SourceFile(name + ".hpp", Formatting.tidy(code)));
    }

    private static Code main(List<Use> types, String file, String scope, Analysis analysis) {
        for (Use type : types) {
            for (Node node : type.part("methods")) {
                if (node instanceof Use method && method.isMain()) {
                    List<String> takes = Parameter.allOf(method).stream()
                            .map(one -> one.type().toString())
                            .toList();
                    String owner = (scope.isEmpty() ? "" : scope + "::")
                            + analysis.names().qualified(type);
                    if (takes.isEmpty()) {
                        return Code.of(MAIN.formatted(file, "", owner, ""), method.place());
                    } else if (takes.equals(List.of("String[]"))) {
                        return Code.of(
                                MAIN.formatted(
                                        file,
                                        "int argc, char** argv",
                                        owner,
                                        "saa::temporary(std::vector<std::string>(argv + 1, argv + argc))"),
                                method.place());
                    }
                }
            }
        }
        return Code.EMPTY;
    }

    /** Each helper has its own guard, so that headers with different sets of them can be included together. */
    private static String needs(Code body, Program program) {
        Set<String> includes = new TreeSet<>();
        StringBuilder helpers = new StringBuilder();
        StringBuilder others = new StringBuilder();
        for (Support support : Needs.supports(body, program.library().support(), Language.CPP)) {
            String code = support.code().getOrDefault(Language.CPP, "");
            code.lines().filter(line -> line.startsWith("#include")).forEach(includes::add);
            String rest = code.replaceAll("(?m)^#include.*\n?", "").strip();
            if (!rest.isEmpty()) {
                (support.name().startsWith(HELPERS) ? helpers : others)
                        .append("\n#ifndef %s\n#define %1$s\n%s\n#endif\n"
                                .formatted(macro(support.name()) + "_DEFINED", rest));
            }
        }
        return String.join("\n", includes) + "\n"
                + (helpers.isEmpty()
                        ? ""
                        : "\n// These give numbers, strings and lists the meaning that they have in Java.\nnamespace saa {\n"
                                + helpers + "\n}  // namespace saa\n")
                + others;
    }

    private static String macro(String name) {
        return name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{Nd}]+", "_").toUpperCase(Locale.ROOT);
    }

    private static Code around(String before, Code body, String after, Place place) {
        return Code.of(before, place).then(body).then(Code.of(after, place));
    }
}
