package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.cluster.client.SiteClient;
import fogline.engine.state.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The same files in a folder for {@code run} and in one for a site, the flows that run from them, and how their outputs are compared. */
final class BothHosts implements Closeable {
    static final String HERE = "run";
    static final String THERE = "site";

    private final Path folder;
    private final SiteClient site;
    private final List<Hosts.Started> started = new ArrayList<>();

    BothHosts(Path folder, SiteClient site) {
        this.folder = folder;
        this.site = site;
    }

    void copyExample(String name) throws IOException {
        copyFiles(FoglineProcess.CHECKOUT.resolve("examples").resolve(name));
    }

    void copyFiles(Path from) throws IOException {
        for (String host : List.of(HERE, THERE)) {
            Path to = Files.createDirectory(folder.resolve(host));
            for (Path file : Folders.entries(from)) {
                if (Files.isRegularFile(file)) {
                    Files.copy(file, to.resolve(file.getFileName()));
                }
            }
        }
    }

    /** Examples print their results, and those that are live go by the clock. */
    void edit(String name, String pattern, String replacement) throws IOException {
        for (String host : List.of(HERE, THERE)) {
            Path file = folder.resolve(host).resolve(name);
            Files.writeString(file, Files.readString(file).replaceAll(pattern, replacement));
        }
    }

    List<Hosts.Started> start(String flow, Function<String, Map<String, String>> variables) throws IOException {
        started.add(Hosts.run(folder.resolve(HERE).resolve(flow), variables.apply(HERE)));
        started.add(Hosts.deploy(site, folder.resolve(THERE).resolve(flow), variables.apply(THERE), Optional.empty()));
        return List.copyOf(started.subList(started.size() - 2, started.size()));
    }

    /** It also waits for the flows that were started before. */
    void finish(String flow, Function<String, Map<String, String>> variables) throws IOException {
        start(flow, variables);
        for (Hosts.Started each : started) {
            each.awaitEnd();
        }
    }

    void assertSameFiles(String outputs, int atLeast) throws IOException {
        List<Path> names = filesIn(folder.resolve(HERE).resolve(outputs));
        assertThat(filesIn(folder.resolve(THERE).resolve(outputs)))
                .isEqualTo(names)
                .hasSizeGreaterThanOrEqualTo(atLeast);
        for (Path name : names) {
            assertSameRecords(
                    Files.readAllLines(folder.resolve(THERE).resolve(outputs).resolve(name)),
                    Files.readAllLines(folder.resolve(HERE).resolve(outputs).resolve(name)));
        }
    }

    @Override
    public void close() throws IOException {
        for (Hosts.Started flow : started) {
            flow.close();
        }
    }

    private static List<Path> filesIn(Path root) throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            return tree.filter(Files::isRegularFile)
                    .map(root::relativize)
                    .sorted()
                    .toList();
        }
    }

    static void assertSameRecords(List<String> actual, List<String> expected) {
        assertThat(expected).isNotEmpty();
        assertThat(Hosts.byKey(actual)).isEqualTo(Hosts.byKey(expected));
    }

    static List<String> assertSize(List<String> records, int size) {
        assertThat(records).hasSize(size);
        return records;
    }
}
