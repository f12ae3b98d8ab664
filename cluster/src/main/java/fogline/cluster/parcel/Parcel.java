package fogline.cluster.parcel;

import fogline.api.option.Mistakes;
import fogline.api.option.Setting;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Refused;
import fogline.engine.flow.FlowFile;
import fogline.engine.flow.StateFolder;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A flow, and all that travels with it.
 *
 * @param path the whole path of the sender's file, if it has one
 * @param workingFolder where the sender's relative paths from {@code set} start, if there are any
 * @param leftOut the inputs, as they are written, that were too large to travel
 */
public record Parcel(
        String text,
        String path,
        String workingFolder,
        Map<String, String> set,
        List<Enclosure> files,
        List<String> leftOut) {
    /** The most that the files may hold together. */
    public static final int MOST_BYTES = 32 << 20;

    public static final int MOST_FILES = 10_000;
    public static final String LIMIT = "at most 32 MiB in 10,000 files can travel with a flow";

    /** Most file systems take names of 255 bytes, and Kafka's topics have 249. */
    private static final int LONGEST_NAME = 160;

    public FlowFile file() {
        return new FlowFile(Path.of(path.isEmpty() ? "flow.yaml" : path), text);
    }

    /** Its settings, as far as they can be read. */
    public Setting settings(Map<String, String> environment) {
        return YamlDocument.read(file().path(), text, new Variables(set, environment), new Mistakes())
                .root();
    }

    /** The name under which a node with this environment keeps it. */
    public String name(Map<String, String> environment) {
        String name = file().name(new Variables(set, environment));
        if (StateFolder.fileName(name).length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw Refused.invalid("on a site a flow's name has one line and at most " + LONGEST_NAME
                    + " letters, or fewer if they are not ASCII. Give it another \"name\"");
        }
        return name;
    }

    public boolean statesName(Map<String, String> environment) {
        return file().statedName(new Variables(set, environment)).isPresent();
    }

    /** Changes with its text, its variables or its files. Stopping and starting a flow leave it as it is. */
    public String digest() {
        List<List<String>> contents = files.stream()
                .map(file -> List.of(file.path(), Digest.of(file.content())))
                .toList();
        return Digest.of(JsonRecords.bytes(List.of(text, set, contents)));
    }

    public Parcel withText(String other) {
        return new Parcel(other, path, workingFolder, set, files, leftOut);
    }

    public Parcel with(Map<String, String> variables) {
        Map<String, String> all = new TreeMap<>(set);
        all.putAll(variables);
        return new Parcel(text, path, workingFolder, all, files, leftOut);
    }

    /** Refuses what no packer would have made. */
    public void validate() {
        if (text.isBlank()) {
            throw Refused.invalid("\"flow.text\" must hold the flow");
        } else if (Stream.of(path, workingFolder).anyMatch(given -> !given.matches("(/[^\\x00]*)?"))) {
            throw Refused.invalid("\"flow.path\" and \"flow.working_folder\" must start with a slash, or be left out");
        } else if (files.size() > MOST_FILES
                || files.stream().mapToLong(file -> file.content().length).sum() > MOST_BYTES) {
            throw new Refused(Refused.TOO_LARGE, LIMIT);
        }
        files.forEach(Enclosure::validate);
    }
}
