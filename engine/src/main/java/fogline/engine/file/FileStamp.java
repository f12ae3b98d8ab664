package fogline.engine.file;

import java.nio.file.Path;

/** Tells whether a file has changed, without reading it. */
public final class FileStamp {
    private FileStamp() {}

    /** Its size and the time of its last change. */
    public static String of(Path file) {
        return file.toFile().length() + "@" + file.toFile().lastModified();
    }
}
