package fogline.planner.split;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.yaml.YamlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out the {@code folder} with which a flow's relative paths lead to the same files from another place. */
public final class Rebasing {
    public static final String VARIABLE = "FOGLINE_FOLDER";
    private static final Pattern DEFAULT = Pattern.compile("\\$\\{\\w+:-");

    private Rebasing() {}

    /** As it is to be written. Where it can, it gives way to a variable, so that a container may have the files elsewhere. */
    static String folder(CheckedFlow flow, Path destination) throws IOException {
        Path home = flow.file().path().toAbsolutePath().resolveSibling("");
        Path way = real(destination).relativize(real(home));
        Optional<String> own = flow.flow()
                .written()
                .find(YamlDocument.FOLDER)
                .map(Shapes.SCALAR::read)
                .map(Scalar::written);
        if (own.isPresent() && own.get().contains("${")) {
            return behind(YamlText.escaped(text(way)), own.get());
        }
        String path = text(own.map(way::resolve).orElse(way));
        return path.contains("{") || path.contains("}") ? YamlText.escaped(path) : "${" + VARIABLE + ":-" + path + "}";
    }

    private static String text(Path path) {
        return path.toString().isEmpty() ? "." : path.toString();
    }

    /** A path that a variable gives starts at the working directory, but the variable's default does not. */
    private static String behind(String way, String path) {
        Matcher variable = DEFAULT.matcher(path);
        int start = variable.lookingAt() ? variable.end() : 0;
        return path.startsWith("/", start) || path.startsWith("${", start)
                ? path
                : path.substring(0, start) + way + "/" + path.substring(start);
    }

    /** Without symbolic links, after which ".." leads elsewhere. Its last names need not exist yet. */
    private static Path real(Path path) throws IOException {
        Path whole = path.toAbsolutePath();
        return Files.exists(whole)
                ? whole.toRealPath()
                : real(requireNonNull(whole.getParent()))
                        .resolve(whole.getFileName())
                        .normalize();
    }
}
