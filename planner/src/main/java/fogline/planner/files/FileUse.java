package fogline.planner.files;

import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.file.Glob;
import fogline.engine.file.LocalPath;
import fogline.engine.flow.Catalog;
import fogline.engine.reference.FlowSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A value in a flow that names a file.
 *
 * @param path the file or glob, with its variables filled
 */
public record FileUse(String step, Kind kind, Scalar value, LocalPath path) {
    private static final Map<String, Declaration> DECLARATIONS = declarations(Catalog.installed());

    /** What the file is to the flow. */
    public enum Kind {
        /** A table, or what an option declares to be a {@linkplain Shapes#FILE file}, such as a certificate or a model. */
        NEEDED,
        PROGRAM,
        /** An argument of a program, or its standard input. It may be no file at all. */
        ARGUMENT,
        /** One that is queried. */
        DATABASE,
        /** Read to its end. */
        INPUT,
        FOLLOWED,
        OUTPUT;

        public boolean travels() {
            return this != FOLLOWED && this != OUTPUT;
        }
    }

    /** Takes a flow's settings, which need not be valid. */
    public static List<FileUse> in(Setting flow) {
        List<FileUse> uses = new ArrayList<>();
        for (Verb verb : Verb.in(flow)) {

            BiConsumer<Kind, Scalar> note = (kind, value) -> LocalPath.in(value.text())
                    .filter(path -> path.text().matches("[^\\x00]+"))
                    .ifPresent(path -> uses.add(new FileUse(verb.step(), kind, value, path)));
            Stream.ofNullable(DECLARATIONS.get(verb.name()))
                    .flatMap(declaration -> declaration.filesIn(verb.options()).stream())
                    .forEach(file -> note.accept(Kind.NEEDED, file));
            verb.uri().ifPresent(uri -> note.accept(kindOf(verb), uri));
            if (!verb.command().isEmpty()) {
                noteCommand(verb, note);
            }
        }
        return uses;
    }

    /** The files that it stands for now, if it starts at this folder. Of a tree it gives only the {@code most}. */
    public List<Path> filesFrom(Path folder, int most) throws IOException {
        if (kind == Kind.NEEDED && Files.isDirectory(folder.resolve(path.text()))) {
            // A folder of classes stands for a jar.
            try (Stream<Path> tree = Files.walk(folder.resolve(path.text()))) {
                return tree.filter(Files::isRegularFile).limit(most).sorted().toList();
            }
        }
        boolean mayBeGlob = kind == Kind.INPUT || kind == Kind.NEEDED;
        List<Path> found = mayBeGlob ? new Glob(folder, path.text()).present() : List.of(folder.resolve(path.text()));
        // SQLite keeps its latest changes beside the database.
        Stream<Path> beside = kind == Kind.DATABASE ? Stream.of(folder.resolve(path.text() + "-wal")) : Stream.of();
        return Stream.concat(found.stream(), beside).filter(Files::exists).toList();
    }

    private static Kind kindOf(Verb verb) {
        return switch (verb.name()) {
            case "write" -> Kind.OUTPUT;
            case "lookup" -> Kind.NEEDED;
            case "query" -> Kind.DATABASE;
            default ->
                verb.values("follow").stream()
                                .findFirst()
                                .flatMap(flag -> new Mistakes().attempt(() -> Shapes.FLAG.read(flag)))
                                .orElse(false)
                        ? Kind.FOLLOWED
                        : Kind.INPUT;
        };
    }

    private static void noteCommand(Verb exec, BiConsumer<Kind, Scalar> note) {
        List<Scalar> words = exec.command();
        if (words.get(0).text().contains("/")) {
            note.accept(Kind.PROGRAM, words.get(0));
        }
        if (exec.values("folder").isEmpty()) {
            Stream.concat(words.stream().skip(1), exec.values("stdin").stream())
                    .forEach(word -> note.accept(Kind.ARGUMENT, word));
        }
    }

    /** With the options of every connector, since a URI may be a variable that has no value here. */
    private static Map<String, Declaration> declarations(Catalog catalog) {
        Map<String, Declaration> byName = new HashMap<>();
        catalog.verbs().forEach(verb -> byName.putIfAbsent(verb.name(), FlowSchema.withAllOptions(verb, catalog)));
        return byName;
    }
}
