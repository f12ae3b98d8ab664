package fogline.cli;

import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Option;

final class SchemeCommand implements Command {
    static final Option TO =
            Arguments.valued("to", "java|cpp", "The language: Java, or header-only C++17. Default: java.");
    static final Option OUT =
            Arguments.valued("out", "DIR", "The folder for the files. Without it the code is printed.");
    static final Option LIBRARY =
            Arguments.valued("library", "FILE_OR_FOLDER", "Adds elements of your own. May be repeated.");
    static final Option PACKAGE = Arguments.valued("package", "NAME", "The Java package. Default: none.");
    static final Option NAMESPACE = Arguments.valued("namespace", "NAME", "The C++ namespace. Default: none.");
    static final Option CHECK =
            Arguments.flag("check", "Compiles the code, and shows the compiler's errors at the scheme's lines.");
    static final Option RUN =
            Arguments.flag("run", "Compiles the code and runs its main, with any arguments that follow --.");
    static final Option CLASS_PATH =
            Arguments.valued("class-path", "JARS", "What the Java needs, as for javac. Implies --check.");
    static final Option ELEMENTS = Arguments.flag("elements", "Lists the elements as Markdown, and needs no scheme.");

    @Override
    public Usage usage() {
        return new Usage(
                "scheme",
                List.of("[FILE.saa]", "[-- ARGS]..."),
                "Turns an algorithm scheme into Java or C++, or runs it.",
                List.of(TO, OUT, LIBRARY, PACKAGE, NAMESPACE, CHECK, RUN, CLASS_PATH, ELEMENTS, Arguments.JSON),
                """
                A file in DIR is replaced or removed only if this command wrote it and it has not been edited since.

                Examples:
                  fogline scheme streak.saa --to java --out src
                  fogline scheme alarm.saa --to cpp --out include --namespace plant
                  fogline scheme primes.saa --run -- 100
                  fogline scheme --elements --library my-elements.yaml
                """);
    }

    /** The work is in a class of its own, since every command loads this one. */
    @Override
    public int run(Arguments arguments) throws IOException {
        return new SchemeWork(arguments).run();
    }
}
