package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.cluster.client.SiteClient;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.parcel.Order;
import fogline.cluster.parcel.Packer;
import fogline.engine.flow.FlowFile;
import fogline.engine.state.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awaitility.core.ConditionFactory;

/** The two ways to run a flow, and how their outputs are compared. */
final class Hosts {
    private static final Pattern KEY = Pattern.compile("\"(?:device|machine|fridge|camera|room)\":\"([^\"]*)\"");

    /** Either host. */
    interface Host {
        Started start(Path flow, Map<String, String> variables) throws IOException;
    }

    /** A flow that has been started. Closing it stops it after a last checkpoint. */
    interface Started extends Closeable {
        void awaitEnd() throws IOException;
    }

    private Hosts() {}

    static ConditionFactory patiently() {
        return await().atMost(Duration.ofSeconds(Integer.getInteger("fogline.patience", 120)))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .pollInSameThread();
    }

    /** {@code fogline run}, with its state in {@link #stateOf}. */
    static Started run(Path flow, Map<String, String> variables) throws IOException {
        Path log = Path.of(flow + ".log");
        ProcessBuilder command = FoglineProcess.builder(
                        flow.getParent(), "run", flow.toString(), "--checkpoint=500ms", "--state=" + stateOf(flow))
                .redirectError(log.toFile());
        variables.forEach((name, value) -> command.command().add("--set=" + name + "=" + value));
        Process process = command.start();
        return new Started() {
            @Override
            public void awaitEnd() throws IOException {
                patiently().until(() -> !process.isAlive());
                assertThat(process.exitValue()).as(Files.readString(log)).isIn(ExitStatus.DONE, ExitStatus.REJECTS);
            }

            @Override
            public void close() throws IOException {
                process.destroy();
                try {
                    awaitEnd();
                } finally {
                    process.destroyForcibly();
                }
            }
        };
    }

    static Path stateOf(Path flow) {
        return Path.of(flow + ".state");
    }

    /** {@code fogline deploy}, without the second that its process would take. */
    static Started deploy(SiteClient site, Path flow, Map<String, String> variables, Optional<SiteClient.State> state)
            throws IOException {
        FlowStatus deployed = site.deploy(order(flow, variables), state).flow();
        assertThat(deployed.state()).as(deployed.toString()).isNotEqualTo(FlowState.FAILED);
        return new Started() {
            @Override
            public void awaitEnd() {
                FlowStatus ended = ended(site, deployed.name());
                assertThat(ended.state()).as(ended.toString()).isEqualTo(FlowState.FINISHED);
            }

            @Override
            public void close() throws IOException {
                site.stop(deployed.name());
            }
        };
    }

    /** Runs a flow on a new node after the flow's own folder has been emptied, and gives the folder that it wrote to. */
    static Path finishWithoutItsFolder(Path flow, Path nodeFolder) throws IOException {
        Order order = order(flow, Map.of());
        Folders.empty(flow.getParent());
        try (NodeProcess node = new NodeProcess(nodeFolder, Map.of())) {
            SiteClient site = node.client();
            String name = site.deploy(order, Optional.empty()).flow().name();
            return Path.of(ended(site, name).folder());
        }
    }

    private static Order order(Path flow, Map<String, String> variables) throws IOException {
        return new Order(
                Packer.pack(FlowFile.read(flow), variables, List.of()), "500ms", false, List.of(), Optional.empty());
    }

    private static FlowStatus ended(SiteClient site, String flow) {
        return patiently().until(() -> site.flow(flow), now -> !now.state().isActive());
    }

    /** A site keeps the order of each key's records. Those without a key must all be in order. */
    static Map<String, List<String>> byKey(List<String> records) {
        return records.stream().collect(Collectors.groupingBy(Hosts::keyOf, TreeMap::new, Collectors.toList()));
    }

    static String keyOf(String record) {
        Matcher key = KEY.matcher(record);
        return key.find() ? key.group(1) : "";
    }
}
