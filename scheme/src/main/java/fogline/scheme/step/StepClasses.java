package fogline.scheme.step;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.code.SourceFile;
import fogline.scheme.compile.Javac;
import fogline.scheme.java.JavaFiles;
import fogline.scheme.library.Library;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Scheme;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What compiling a stream step gives.
 *
 * @param sources the scheme's own, for the way back to its lines
 * @param classes by binary name, with the driver
 */
record StepClasses(StepShape shape, List<SourceFile> sources, Map<String, byte[]> classes) {
    /** Throws a {@link FlowException} with mistakes at their places in the scheme. */
    static StepClasses compile(String file, String text, Library library) throws IOException {
        Scheme written = SchemeReader.scheme(file, text, library);
        Program program = Program.of(written, library);
        StepShape shape = StepShape.of(written, program, new Place(file, 1, 1, 1));
        List<SourceFile> own = JavaFiles.of(program, "");
        List<SourceFile> all = new ArrayList<>(own);
        all.add(DriverSource.of(shape));
        return new StepClasses(shape, own, Javac.compile(all, List.of()));
    }
}
