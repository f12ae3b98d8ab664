package fogline.engine.file;

import fogline.api.io.Encoding;
import fogline.api.io.Sink;
import fogline.api.io.SinkPlan;
import fogline.api.io.WriteContext;
import fogline.engine.endpoint.FieldTemplate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A checked sink that writes files.
 *
 * @param folder where the path starts if it is relative
 */
record FileOutput(Path folder, FieldTemplate path, Encoding encoding, IfExists rule) implements SinkPlan {
    @Override
    public List<Path> files() {
        return path.literal().map(folder::resolve).filter(file -> !OutputFile.isDevice(file)).stream()
                .toList();
    }

    @Override
    public void verify(WriteContext context) throws IOException {
        OverwriteGuard guard = new OverwriteGuard(context, rule);
        for (Path file : files()) {
            guard.check(file);
        }
    }

    @Override
    public Sink open(WriteContext context) throws IOException {
        return new FileSink(this, new OverwriteGuard(context, rule));
    }

    @Override
    public boolean canRedo() {
        return true;
    }
}
