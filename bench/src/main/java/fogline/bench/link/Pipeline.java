package fogline.bench.link;

import fogline.bench.engine.Fogline;
import fogline.bench.engine.Peer;
import fogline.bench.peer.BareLinkPeer;
import fogline.bench.peer.StreamsLinkPeer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A way to run the two computations, each as a process. */
public enum Pipeline {
    FOGLINE("Fogline, exactly once", Kind.FOGLINE, ""),
    BARE("Bare clients", Kind.BARE, "1"),
    STREAMS("Kafka Streams, exactly once", Kind.STREAMS, "exactly_once_v2"),
    STREAMS_AT_LEAST_ONCE("Kafka Streams, at least once", Kind.STREAMS, "at_least_once"),
    BATCHES_16("Collected batches of 16", Kind.BARE, "16"),
    BATCHES_64("Collected batches of 64", Kind.BARE, "64"),
    MOVE_CHANGES("Moving `changes`", Kind.FOGLINE, Pipeline.CHANGES),
    MOVE_CORRELATE("Moving `correlate`", Kind.FOGLINE, Pipeline.CORRELATE);

    static final String CHANGES = "changes";
    static final String CORRELATE = "correlate";
    static final String LINK = "link";
    static final int LARGEST_BATCH = 64;

    private enum Kind {
        FOGLINE,
        BARE,
        STREAMS
    }

    private final String title;
    private final Kind kind;

    /** The size of a batch, the guarantee, or the micro-flow that moves. */
    private final String variant;

    Pipeline(String title, Kind kind, String variant) {
        this.title = title;
        this.kind = kind;
        this.variant = variant;
    }

    /** Its name on the command line. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }

    /** The computation that moves to a new process while it is timed. */
    public Optional<String> moved() {
        return Optional.of(variant).filter(computation -> isFogline() && !computation.isEmpty());
    }

    boolean isFogline() {
        return kind == Kind.FOGLINE;
    }

    /** Writes the micro-flows into the working directory. */
    static List<String> split(Path checkout, String broker) {
        String flow = checkout.resolve("bench/flows/links.yaml").toString();
        return new Fogline(checkout).command("split", flow, "--out", "parts", "--via", "kafka://" + broker);
    }

    /** The command of one computation, which keeps whatever it stores in a folder of its own. */
    List<String> command(String computation, Path checkout, String broker, Path folder) {
        boolean first = computation.equals(CHANGES);
        return switch (kind) {
            case FOGLINE -> microFlow(computation, checkout, broker, folder);
            // One collecting is enough: a batch then goes through both computations.
            case BARE -> peer(BareLinkPeer.class, computation, broker, first ? variant : "1");
            case STREAMS -> peer(StreamsLinkPeer.class, computation, broker, variant);
        };
    }

    private List<String> microFlow(String part, Path checkout, String broker, Path folder) {
        List<String> command = new ArrayList<>(new Fogline(checkout).command("run", "parts/" + part + ".yaml"));
        if (moved().isPresent()) {
            Collections.addAll(command, "--state", "kafka://" + broker, "--local", folder.toString());
        } else {
            Collections.addAll(command, "--state", folder.toString());
        }
        return command;
    }

    private static List<String> peer(Class<?> program, String computation, String broker, String setting) {
        String input = computation.equals(CHANGES) ? Simulator.TOPIC : LINK;
        String output = computation.equals(CHANGES) ? LINK : "";
        return List.of(
                Peer.JAVA,
                "-XX:+UseSerialGC",
                "-Xms256m",
                "-Xmx256m",
                "-XX:-UsePerfData",
                "-cp",
                Peer.classPath(Peer.KAFKA_LIBRARIES),
                program.getName(),
                computation,
                broker,
                input,
                output,
                setting);
    }
}
