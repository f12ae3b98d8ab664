package fogline.engine.mirror;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings a {@link StateLog} up to date with a folder. One thread calls it. */
final class Uploads {
    /** A log is written anew once it is twice its folder's size and this much more, so no byte is sent often. */
    private static final long SLACK_BYTES = 4 << 20;

    private final Path folder;
    private final StateLog log;
    private final StateLogSize logSize;
    private final boolean withJournal;

    /** Null if the log is empty, or it is not known how the last append ended. */
    private @Nullable Map<String, FolderImage.Look> held;

    /** Starts from a folder that has just been read from the log. */
    Uploads(Path folder, StateLog log, StateLogSize logSize, boolean withJournal) throws IOException {
        this.folder = folder;
        this.log = log;
        this.logSize = logSize;
        this.withJournal = withJournal;
        try (FolderImage image = FolderImage.of(folder, withJournal)) {
            held = logSize.changes() == 0 ? null : image.looks();
        }
    }

    /** It appends even if nothing has changed, since that proves that this process still has the log. */
    void upload() throws IOException {
        try (FolderImage image = FolderImage.of(folder, withJournal)) {
            boolean anew = image.looks().isEmpty() || logSize.bytes() > 2 * image.bytes() + SLACK_BYTES;
            Map<String, FolderImage.Look> before = anew ? null : held;
            held = null;
            log.append(new Difference(before, image, logSize), before == null);
            held = image.looks();
        }
    }
}
