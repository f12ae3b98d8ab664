package fogline.analytics.labelled;

import static java.util.Objects.requireNonNull;

import fogline.analytics.model.ModelFile;
import fogline.analytics.model.TextModel;
import fogline.engine.state.Durable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** The place where a model is to be saved. It takes the place of nothing but another model. */
public final class ModelTarget {
    private final Path file;

    private ModelTarget(Path file) {
        this.file = file;
    }

    /** Checks the place now, so that no training is wasted. */
    public static ModelTarget at(Path file) throws IOException {
        ModelTarget target = new ModelTarget(file);
        target.check();
        return target;
    }

    /** Whoever reads the file meanwhile finds the old model or the new one. Gives the size in bytes. */
    public int save(TextModel model) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ModelFile.write(model, bytes);
        check();
        Durable.replace(realFile(), bytes.toByteArray());
        return bytes.size();
    }

    private void check() throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !holdsModel()) {
            throw new IOException(file + " is there already, and is not a model. Choose another name.");
        }
        Path folder = realFile().resolveSibling("");
        while (!Files.exists(folder)) {
            folder = requireNonNull(folder.getParent());
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IOException(
                    file + " cannot be written, since " + folder + " is not a folder that you may write in.");
        }
    }

    /** A symbolic link stays, and the model that it leads to is replaced. */
    private Path realFile() throws IOException {
        return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    private boolean holdsModel() throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return ModelFile.isModel(bytes);
        }
    }
}
