package fogline.engine.mirror;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The files of a state folder that a run needs to go on, and its journal. */
public final class StateFiles {
    private StateFiles() {}

    /** Of a folder that nobody writes to, in the order of their names. */
    public static List<Path> of(Path folder) throws IOException {
        return FolderImage.list(folder, true).stream().sorted().toList();
    }

    /** Copies them as a crash might have left them, even while a run goes on. It syncs nothing. */
    public static void copy(Path from, Path to) throws IOException {
        try (FolderImage image = FolderImage.of(from, true)) {
            image.copyTo(to);
        }
    }
}
