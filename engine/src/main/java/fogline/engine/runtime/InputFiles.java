package fogline.engine.runtime;

import fogline.api.step.Plan;
import fogline.engine.file.FileStamp;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a flow reads, by which a sink can tell its own earlier output from other files.
 *
 * @param identity as in {@link fogline.api.io.WriteContext}
 */
record InputFiles(List<Path> files, String identity) {
    static boolean wouldRead(Flow flow, Path file) {
        return flow.nodes(Node.Read.class).stream()
                .anyMatch(node -> node.reading().source().wouldRead(file));
    }

    static InputFiles of(Flow flow) {
        List<Path> files = new ArrayList<>();
        StringBuilder identity = new StringBuilder();
        boolean known = !flow.isLive();
        for (Node.Read node : flow.nodes(Node.Read.class)) {
            List<Path> own = node.reading().source().files();
            files.addAll(own);
            known &= !own.isEmpty() && own.stream().allMatch(Files::isRegularFile);
            own.forEach(file -> identity.append(file.toAbsolutePath().normalize())
                    .append(' ')
                    .append(FileStamp.of(file))
                    .append('\n'));
        }
        for (Node.Step node : flow.nodes(Node.Step.class)) {
            if (node.plan() instanceof Plan.Stateless plan) {
                files.addAll(plan.transform().files());
            }
        }
        return new InputFiles(files, known ? identity.toString() : "");
    }
}
