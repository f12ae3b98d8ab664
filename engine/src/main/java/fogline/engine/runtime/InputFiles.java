package fogline.engine.runtime;

import fogline.api.io.WriteContext;
import fogline.engine.file.FileStamp;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Tells sinks what the flow reads, so that they can tell their own earlier output from other files. */
final class InputFiles {
    private InputFiles() {}

    /** The context of each sink, by the name of its step. */
    static Function<String, WriteContext> contexts(Flow flow) {
        List<Path> files = new ArrayList<>();
        StringBuilder identity = new StringBuilder();
        boolean known = true;
        for (Node.Read node : flow.nodes(Node.Read.class)) {
            List<Path> own = node.reading().source().files();
            files.addAll(own);
            known &= !own.isEmpty() && own.stream().allMatch(Files::isRegularFile);
            own.forEach(file -> identity.append(file.toAbsolutePath().normalize())
                    .append(' ')
                    .append(FileStamp.of(file))
                    .append('\n'));
        }
        String same = known ? identity.toString() : "";
        return step -> new WriteContext(flow.state().of(step), files, same);
    }
}
