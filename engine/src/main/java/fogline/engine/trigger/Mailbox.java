package fogline.engine.trigger;

import fogline.api.data.Names;
import fogline.api.data.Schema;
import fogline.engine.state.Durable;
import fogline.engine.state.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The requests for one source, each a file that is renamed as it moves on. So of a command that withdraws a request and
 * a flow that takes it, exactly one succeeds.
 */
public final class Mailbox {
    /** How far a request has come. */
    public enum Stage {
        WAITING,
        TAKEN,
        REFUSED,
        /** A checkpoint has it, and its file is gone. */
        SAFE
    }

    private final Path folder;

    /** Takes the source's own part of the state folder. */
    public Mailbox(Path ofStep) {
        folder = ofStep.resolve("triggers");
    }

    public void post(Request request) throws IOException {
        Durable.replace(file(request.id(), Stage.WAITING), request.bytes());
    }

    /** Takes back a request that is waiting or was refused, and tells whether it was. */
    public boolean withdraw(String id) throws IOException {
        return Files.deleteIfExists(file(id, Stage.WAITING)) || Files.deleteIfExists(file(id, Stage.REFUSED));
    }

    /** It looks in the order in which a file is renamed, so it cannot miss one. */
    public Stage stage(String id) {
        return Stream.of(Stage.WAITING, Stage.TAKEN, Stage.REFUSED)
                .filter(stage -> Files.exists(file(id, stage)))
                .findFirst()
                .orElse(Stage.SAFE);
    }

    /** The ids at a stage, oldest first. */
    List<String> at(Stage stage) throws IOException {
        return Folders.entries(folder).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .filter(name -> name.endsWith(ending(stage)))
                .map(name -> name.substring(0, name.lastIndexOf('.')))
                .sorted()
                .toList();
    }

    void takeWaiting() throws IOException {
        for (String id : at(Stage.WAITING)) {
            try {
                Files.move(file(id, Stage.WAITING), file(id, Stage.TAKEN), StandardCopyOption.ATOMIC_MOVE);
            } catch (NoSuchFileException withdrawn) {
                // Whoever asked has run it already.
            }
        }
    }

    /** Reads one that was taken. It is refused unless it has these fields. */
    Optional<Request> open(String id, Schema schema) throws IOException {
        Optional<Request> request = Request.read(id, Files.readAllBytes(file(id, Stage.TAKEN)))
                .filter(read -> read.record().schema().equals(schema));
        if (request.isEmpty()) {
            Files.move(file(id, Stage.TAKEN), file(id, Stage.REFUSED), StandardCopyOption.ATOMIC_MOVE);
        }
        return request;
    }

    /** Removes those that a checkpoint has. Later checkpoints do not name them, so they must stay gone. */
    void forget(Collection<String> ids) throws IOException {
        boolean any = false;
        for (String id : ids) {
            any |= Files.deleteIfExists(file(id, Stage.TAKEN)) || Files.deleteIfExists(file(id, Stage.WAITING));
        }
        if (any) {
            Durable.syncFolder(folder);
        }
    }

    private Path file(String id, Stage stage) {
        return folder.resolve(id + ending(stage));
    }

    private static String ending(Stage stage) {
        return "." + Names.fold(stage.name());
    }
}
