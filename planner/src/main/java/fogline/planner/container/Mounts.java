package fogline.planner.container;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The folders of the host that a container sees. They keep their places among one another, so the flow's paths hold.
 *
 * @param home where the flow's folder lies in the container
 */
record Mounts(String home, List<Mount> all) {
    static final String ROOT = "/data";

    /** @param source on the host: absolute, or from the folder of the container files */
    record Mount(String source, String target, boolean writable) {}

    /** @param real the flow's folder on the host, absolute */
    static Mounts of(Survey survey, Path real) {
        Map<Path, Boolean> folders = new TreeMap<>();
        survey.folders.forEach(use -> folders.merge(mounted(use.folder(), real), use.written(), Boolean::logicalOr));
        int climbs = folders.keySet().stream().mapToInt(Mounts::climbs).max().orElse(0);
        Path home = Path.of(ROOT);
        for (int i = real.getNameCount() - climbs; i < real.getNameCount(); i++) {
            home = home.resolve(i < 0 ? "root" : real.getName(i).toString());
        }
        List<Mount> mounts = new ArrayList<>();
        for (Map.Entry<Path, Boolean> entry : folders.entrySet()) {
            Path folder = entry.getKey();
            Path source = folder.startsWith("~")
                    ? folder
                    : survey.folder.resolve(folder).normalize();
            Path target = folder.startsWith("~")
                    ? Path.of(Image.HOME + folder.toString().substring(1))
                    : home.resolve(folder).normalize();
            String prefix = source.isAbsolute() || source.startsWith("..") || source.startsWith("~") ? "" : "./";
            mounts.add(new Mount(prefix + source, target.toString(), entry.getValue()));
        }
        // An outer folder that is mounted later would hide an inner one.
        mounts.sort(Comparator.comparing(Mount::target));
        return new Mounts(home.toString(), mounts);
    }

    /** Inside the flow's folder, one that is not there yet is left for the flow to make: Docker would give it to root. */
    private static Path mounted(Path folder, Path real) {
        boolean isInside = !folder.isAbsolute() && !folder.startsWith("..") && !folder.startsWith("~");
        return isInside && !Files.isDirectory(real.resolve(folder)) ? Path.of("") : folder;
    }

    private static int climbs(Path folder) {
        return (int) IntStream.range(0, folder.getNameCount())
                .filter(i -> folder.getName(i).toString().equals(".."))
                .count();
    }
}
