package fogline.cluster.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.cluster.message.Refused;
import fogline.cluster.parcel.Enclosure;
import fogline.engine.state.Durable;
import fogline.engine.state.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The saved schemes: plain {@code .saa} files in one folder. */
public record SchemeShelf(Path folder) {
    static final String ENDING = ".saa";
    private static final String NAME = "\\w[\\w-]{0,99}";

    /** A scheme, by its file's name without the ending. */
    public record Saved(String name, Instant saved) {}

    public List<Saved> list() throws IOException {
        List<Saved> all = new ArrayList<>();
        for (Path file : Folders.entries(folder).stream().sorted().toList()) {
            String name = String.valueOf(file.getFileName());
            if (name.matches(NAME + "\\" + ENDING)) {
                all.add(new Saved(
                        name.substring(0, name.length() - ENDING.length()),
                        Files.getLastModifiedTime(file).toInstant()));
            }
        }
        return all;
    }

    public FlowDrafts.Text read(String name) throws IOException {
        if (!Files.exists(file(name))) {
            throw Refused.unknown(
                    "scheme", name, list().stream().map(Saved::name).toList());
        }
        return new FlowDrafts.Text(Files.readString(file(name)));
    }

    public FlowDrafts.Text save(String name, FlowDrafts.Text scheme) throws IOException {
        Files.createDirectories(folder);
        Durable.replace(file(name), scheme.text().getBytes(UTF_8));
        return scheme;
    }

    public FlowDrafts.Text delete(String name) throws IOException {
        FlowDrafts.Text last = read(name);
        Files.delete(file(name));
        return last;
    }

    /** Those whose files a flow's text mentions, ready to travel with it. */
    List<Enclosure> namedIn(String flow) throws IOException {
        List<Enclosure> files = new ArrayList<>();
        for (Saved scheme : list()) {
            if (flow.contains(scheme.name() + ENDING)) {
                files.add(new Enclosure(
                        "",
                        scheme.name() + ENDING,
                        Files.readAllBytes(file(scheme.name())),
                        scheme.saved().toEpochMilli(),
                        false));
            }
        }
        return files;
    }

    private Path file(String name) {
        if (!name.matches(NAME)) {
            throw Refused.invalid("a scheme's name has at most 100 letters, digits, - and _");
        }
        return folder.resolve(name + ENDING);
    }
}
