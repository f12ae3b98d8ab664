import fogline.engine.embed.EmbeddedFlow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Runs the flow that its argument names. */
public final class RunFlow {
    public static void main(String[] arguments) throws IOException {
        try (EmbeddedFlow flow = EmbeddedFlow.open(Path.of(arguments[0]), Map.of(), System.err::println)) {
            System.err.println(flow.run());
        }
    }
}
