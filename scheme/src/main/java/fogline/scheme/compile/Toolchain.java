package fogline.scheme.compile;

import fogline.api.option.Mistake;
import fogline.scheme.code.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Makes a program of one language's files, in a folder that it has to itself. */
public interface Toolchain {
    /**
     * Compiles them.
     *
     * @param main the names that lead to the type with the {@code main}, its package or namespace first; empty if only the files count
     * @throws FlowException with the compiler's errors, at their places in the scheme
     * @throws IOException if the compiler is missing
     */
    void compile(List<SourceFile> files, List<String> main, Path folder) throws IOException;

    /** What starts the compiled program. Its arguments follow. */
    List<String> command(List<String> main, Path folder);

    /** Whether this line of standard error begins the report of the program's failure. */
    boolean beginsFailure(String line);

    /** What that report says, in the scheme's terms. */
    Mistake failure(List<String> report, Origins origins, Path folder) throws IOException;
}
