package fogline.scheme.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.FlowException;
import fogline.engine.yaml.Excerpts;
import fogline.scheme.cpp.CppFiles;
import fogline.scheme.java.JavaFiles;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.meaning.Program;
import fogline.scheme.tree.Scheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Any text becomes code or a list of mistakes, and whatever is read prints to text that reads back the same. */
public final class SchemeFuzz {
    /** A library file may stand before this, and a scheme after it. */
    private static final String DIVIDER = "\n====\n";

    private SchemeFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        check(new String(input, UTF_8));
    }

    static void check(String input) {
        int divider = input.indexOf(DIVIDER);
        String text = divider < 0 ? input : input.substring(divider + DIVIDER.length());
        try {
            Library library = divider < 0
                    ? Library.standard()
                    : Library.standard().with(Path.of("own.yaml"), input.substring(0, divider));
            Scheme scheme = SchemeReader.scheme("fuzz.saa", text, library);
            requireReadsBack(scheme, library);
            Program program = Program.of(scheme, library);
            JavaFiles.of(program, "");
            CppFiles.of(program, "");
        } catch (FlowException e) {
            if (Excerpts.show(e.mistakes(), text).isEmpty()) {
                throw new AssertionError("refused without a message", e);
            }
        }
    }

    static void requireReadsBack(Scheme scheme, Library library) {
        String printed = SchemePrinter.print(scheme);
        Scheme again;
        try {
            again = SchemeReader.scheme("printed.saa", printed, library);
        } catch (FlowException e) {
            throw new AssertionError(e.getMessage() + "\n" + printed, e);
        }
        if (!again.sameAs(scheme)) {
            throw new AssertionError(printed + "reads back as\n" + SchemePrinter.print(again));
        }
    }

    /** Writes the schemes of the examples and tests as seeds, and prints the words of the language. */
    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        Path corpus = Path.of(arguments[1]);
        for (String folder : List.of("examples", "scheme/src/test/resources")) {
            try (Stream<Path> files = Files.walk(root.resolve(folder))) {
                for (Path file :
                        files.filter(one -> one.toString().endsWith(".saa")).toList()) {
                    Path own = file.resolveSibling("elements.yaml");
                    String text = Files.readString(file);
                    Files.writeString(corpus.resolve(file.getFileName()), text);
                    if (Files.exists(own)) {
                        Files.writeString(
                                corpus.resolve("own-" + file.getFileName()), Files.readString(own) + DIVIDER + text);
                    }
                }
            }
        }
        for (Element element : Library.standard().elements()) {
            String given =
                    String.join(", ", Collections.nCopies(element.parameters().size(), "x"));
            String use = element.phrase() + " (" + given + ")";
            System.out.println(use);
            element.spellings().forEach(System.out::println);
            element.sections().forEach(slot -> System.out.println(slot.heading()));
            String statement = element.is(Kind.STATEMENT) ? use : "Print (" + use + ")";
            Files.writeString(
                    corpus.resolve(element.phrase()),
                    "Class (A) <Methods> Method (void, f, int x) <Body> " + statement);
        }
        Stream.of("THEN,ELSE,END IF,LOOP,END OF LOOP,AND,END OF PARALLEL, or , not ,new ,->,::,[],?,++,>>>=,(int),this"
                        .split(",", -1))
                .forEach(System.out::println);
    }
}
