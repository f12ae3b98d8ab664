package fogline.engine.mirror;

import fogline.engine.state.Folders;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds a folder from the entries of a {@link StateLog}. */
final class Replica implements StateLog.Reader {
    private final Path folder;
    private final StateLogSize logSize;
    private final String source;
    private boolean betweenAppends = true;
    private boolean gap;

    /** @param source names the log in messages */
    Replica(Path folder, StateLogSize logSize, String source) {
        this.folder = folder.toAbsolutePath().normalize();
        this.logSize = logSize;
        this.source = source;
    }

    @Override
    public void take(byte[] entry) throws IOException {
        Change change = read(entry);
        gap = change.kind() != Change.Kind.START && (gap || change.number() != logSize.changes());
        betweenAppends = change.kind() == Change.Kind.END;
        if (!gap) {
            apply(change);
            logSize.add(change);
        }
    }

    @Override
    public boolean isBetweenAppends() {
        return betweenAppends;
    }

    void requireWhole() throws IOException {
        if (gap) {
            throw new IOException(
                    "part of the state in " + source
                            + " has expired or been deleted. To start over, delete the rest, or name another place with --state");
        }
    }

    private Change read(byte[] entry) throws IOException {
        try {
            return Change.read(entry);
        } catch (IOException e) {
            throw new IOException(source + " holds something that is not state of this version of Fogline", e);
        }
    }

    private void apply(Change change) throws IOException {
        switch (change.kind()) {
            case START -> Folders.empty(folder);
            case WRITE -> {
                try (RandomAccessFile file = open(change)) {
                    file.seek(change.position());
                    file.write(change.bytes());
                }
            }
            case CUT -> {
                try (RandomAccessFile file = open(change)) {
                    file.setLength(change.position());
                }
            }
            case DELETE -> Files.deleteIfExists(path(change));
            case END -> {}
        }
    }

    private RandomAccessFile open(Change change) throws IOException {
        Path file = path(change);
        Files.createDirectories(file.resolveSibling(""));
        return new RandomAccessFile(file.toFile(), "rw");
    }

    private Path path(Change change) throws IOException {
        Path file = folder.resolve(change.name()).normalize();
        if (!file.startsWith(folder) || file.equals(folder)) {
            throw new IOException("the state in " + source + " is damaged: it names a file outside the state folder");
        }
        return file;
    }
}
