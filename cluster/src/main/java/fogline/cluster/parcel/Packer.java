package fogline.cluster.parcel;

import fogline.api.option.Setting;
import fogline.cluster.message.Refused;
import fogline.engine.file.FileErrors;
import fogline.engine.flow.FlowFile;
import fogline.planner.files.FileUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers the files that a flow names by relative paths. The sender's environment plays no part. */
public final class Packer {
    private final List<Enclosure> files = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private long bytes;

    private Packer() {}

    /**
     * Packs a flow.
     *
     * @param extras further files and folders, in the flow's folder, that its programs need
     * @throws FlowException if it is not YAML, or a file that must travel cannot
     */
    public static Parcel pack(FlowFile file, Map<String, String> set, List<Path> extras) throws IOException {
        String path = file.path().toAbsolutePath().normalize().toString();
        Setting settings = new Parcel(file.text(), path, "", set, List.of(), List.of()).settings(Map.of());
        Path folder = ParcelLayout.folderOf(settings, Path.of(path));
        List<FileUse> uses = FileUse.in(settings).stream()
                .filter(use -> use.path().isRelative())
                .toList();
        Packer packer = new Packer();
        for (Path extra : extras) {
            packer.addExtra(extra, folder);
        }
        // Inputs come last, since they alone may stay behind.
        for (FileUse use : uses.stream()
                .filter(use -> use.kind().travels())
                .sorted(Comparator.comparing(FileUse::kind))
                .toList()) {
            packer.add(
                    use,
                    use.kind() == FileUse.Kind.ARGUMENT ? folder : use.value().folder());
        }
        boolean startsHere = !folder.isAbsolute()
                || uses.stream().anyMatch(use -> !use.value().folder().isAbsolute());
        return new Parcel(
                file.text(),
                path,
                startsHere ? Path.of("").toAbsolutePath().toString() : "",
                set,
                packer.files,
                packer.leftOut);
    }

    private void add(FileUse use, Path folder) {
        String written = use.value().written();
        try {
            List<Path> found = seen.add(written)
                    ? use.filesFrom(folder, Parcel.MOST_FILES + 1).stream()
                            .filter(Files::isRegularFile)
                            .toList()
                    : List.of();
            if (fits(found)) {
                enclose(written, folder, found);
            } else if (use.kind() == FileUse.Kind.NEEDED || use.kind() == FileUse.Kind.PROGRAM) {
                throw use.value()
                        .mistake(use.value() + " is too large: " + Parcel.LIMIT
                                + ". Put it where the nodes can read it, and give its whole path.");
            } else {
                leftOut.add(written);
            }
        } catch (IOException e) {
            throw use.value().mistake(FileErrors.describe(e) + ".");
        }
    }

    private void addExtra(Path extra, Path folder) throws IOException {
        Path whole = extra.toAbsolutePath().normalize();
        if (!whole.startsWith(folder.toAbsolutePath().normalize())) {
            throw Refused.invalid(extra + " is not in the flow's folder, " + folder);
        }
        try (Stream<Path> tree = Files.walk(whole)) {
            List<Path> found = tree.filter(Files::isRegularFile)
                    .limit(Parcel.MOST_FILES + 1)
                    .sorted()
                    .toList();
            if (!fits(found)) {
                throw Refused.invalid(extra + " is too large: " + Parcel.LIMIT);
            }
            enclose(Enclosure.EXTRA, folder, found);
        }
    }

    private boolean fits(List<Path> found) {
        return files.size() + found.size() <= Parcel.MOST_FILES
                && bytes
                                + found.stream()
                                        .mapToLong(file -> file.toFile().length())
                                        .sum()
                        <= Parcel.MOST_BYTES;
    }

    private void enclose(String written, Path folder, List<Path> found) throws IOException {
        for (Path file : found) {
            byte[] content = Files.readAllBytes(file);
            String path =
                    asWritten(folder.toAbsolutePath(), file.toAbsolutePath()).toString();
            files.add(new Enclosure(written, path, content, file.toFile().lastModified(), Files.isExecutable(file)));
            bytes += content.length;
        }
    }

    /** A path that leaves the folder and comes back must do so among the copies too, which {@code relativize} would undo. */
    private static Path asWritten(Path folder, Path file) {
        return file.startsWith(folder)
                ? file.subpath(folder.getNameCount(), file.getNameCount()).normalize()
                : folder.relativize(file);
    }
}
