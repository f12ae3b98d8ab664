package fogline.engine.file;

import static java.util.Objects.requireNonNull;

import fogline.api.io.WriteContext;
import fogline.engine.state.Checksum;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Decides whether a sink may write to a file. It keeps a ledger of the sink's own files, and of the input that each came
 * from, so that running a flow again needs no option.
 */
final class OverwriteGuard {
    private static final String LEDGER = "written-1.properties";
    private static final String UNFINISHED = "unfinished";

    private final WriteContext context;
    private final IfExists rule;
    private final Path ledgerFile;
    /** By file: a checksum of the input's identity, then the file's stamp. */
    private final Properties ledger = new Properties();

    private final Set<String> claimed = new HashSet<>();
    private final String input;

    OverwriteGuard(WriteContext context, IfExists rule) throws IOException {
        this.context = context;
        this.rule = rule;
        this.ledgerFile = context.folder().resolve(LEDGER);
        this.input = Checksum.of(context.inputIdentity()) + " ";
        if (keepsLedger() && Files.exists(ledgerFile)) {
            try (Reader text = Files.newBufferedReader(ledgerFile)) {
                ledger.load(text);
            }
        }
    }

    /** Throws unless the file may be written. */
    void check(Path file) throws IOException {
        Path existing = file.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        if (!Files.isWritable(existing)) {
            throw new AccessDeniedException(existing.toString());
        }
        checkIsNoInput(file);
        if (!Files.exists(file)) {
            return;
        }
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder. Name a file in it");
        }
        if (rule == IfExists.REFUSE && Files.size(file) > 0 && !isOwn(file)) {
            throw new IOException(file + " exists, and this flow did not write it from the same input."
                    + " Remove it, or add \"if_exists: replace\" or \"if_exists: append\" to the step");
        }
    }

    void checkIsNoInput(Path file) throws IOException {
        for (Path read : context.inputs()) {
            if (Files.exists(read) && Files.exists(file) && Files.isSameFile(read, file)) {
                throw new IOException(file + " is also an input of this flow. Write to another file");
            }
        }
        if (context.wouldBeRead().test(file)) {
            throw new IOException(
                    file
                            + " would also be an input of this flow, since a source's path matches it. Write to another folder");
        }
    }

    /** Notes a file that is about to be written. */
    void claim(Path file) throws IOException {
        if (keepsLedger()) {
            claimed.add(key(file));
            Properties entry = new Properties();
            entry.put(key(file), input + UNFINISHED);
            store(entry, StandardOpenOption.APPEND);
        }
    }

    /** Removes what an earlier run made of the same input, if this one has not written it again and nobody has changed it. */
    void removeStale(Predicate<Path> among) throws IOException {
        for (String name : ledger.stringPropertyNames()) {
            Path file = Path.of(name);
            if (!claimed.contains(name)
                    && among.test(file)
                    && (input + FileStamp.of(file)).equals(ledger.getProperty(name))) {
                Files.deleteIfExists(file);
                ledger.remove(name);
            }
        }
    }

    /** Notes the files as they are now, so that a later change by someone else shows. */
    void noteFinished() throws IOException {
        if (!claimed.isEmpty()) {
            claimed.forEach(file -> ledger.put(file, input + FileStamp.of(Path.of(file))));
            store(ledger, StandardOpenOption.TRUNCATE_EXISTING);
        }
    }

    private boolean isOwn(Path file) {
        String noted = ledger.getProperty(key(file), "");
        return noted.equals(input + UNFINISHED) || noted.equals(input + FileStamp.of(file));
    }

    private boolean keepsLedger() {
        return rule == IfExists.REFUSE && !context.inputIdentity().isEmpty();
    }

    private void store(Properties entries, StandardOpenOption where) throws IOException {
        Files.createDirectories(context.folder());
        try (Writer text =
                Files.newBufferedWriter(ledgerFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE, where)) {
            entries.store(text, null);
        }
    }

    private static String key(Path file) {
        return file.toAbsolutePath().normalize().toString();
    }
}
