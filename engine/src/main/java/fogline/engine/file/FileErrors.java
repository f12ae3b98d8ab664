package fogline.engine.file;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Words for what went wrong with a file. The JDK leaves the commonest causes to the exception's class. */
public final class FileErrors {
    private static final String NO_SPACE = "No space left on device";
    private static final String DISK_IS_FULL = "the disk is full. Make room, and run the flow again";

    private FileErrors() {}

    public static String describe(IOException error) {
        if (!(error instanceof FileSystemException about) || about.getReason() != null) {
            return String.valueOf(error.getMessage()).replace(NO_SPACE, DISK_IS_FULL);
        }
        String cause = "cannot be used";
        if (error instanceof NoSuchFileException) {
            cause = "no such file";
        } else if (error instanceof AccessDeniedException) {
            cause = "permission denied";
        } else if (error instanceof FileAlreadyExistsException || error instanceof NotDirectoryException) {
            cause = "this is a file, where a folder is needed";
        }
        return about.getFile() + ": " + cause;
    }

    /** As {@link #naming}, for a file that was being read. */
    public static IOException reading(String file, IOException error) {
        return naming(file, error instanceof EOFException ? new IOException("the file is cut short", error) : error);
    }

    /** The same error, naming the file if it does not yet. */
    public static IOException naming(String file, IOException error) {
        String message = describe(error);
        return message.contains(file) ? error : new IOException(file + ": " + message, error);
    }
}
