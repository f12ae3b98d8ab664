package fogline.cluster.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.hazelcast.cluster.Member;
import fogline.cluster.message.Refused;
import fogline.cluster.parcel.Digest;
import fogline.cluster.parcel.Parcel;
import java.io.IOException;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** What the site's nodes see around them: files, and the machines that they run on. */
final class NodeSurroundings {
    /** @param digest that of its contents, or empty if any will do */
    record Sought(String path, long size, String digest) {}

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Duration PAUSE = Duration.ofMillis(200);

    private final Peers peers;
    private final Peers.Topic<Sought, Boolean> seeing;
    private final Peers.Topic<String, String> machine;

    NodeSurroundings(Peers peers) {
        this.peers = peers;
        seeing = peers.topic("sees", Sought.class, Boolean.class, NodeSurroundings::sees);
        machine = peers.topic("machine", String.class, String.class, unused -> thisMachine());
    }

    boolean allSee(String path) {
        return allSee(new Sought(path, 0, ""));
    }

    /** Whether all have the very file that the sender had. */
    boolean allSee(Parcel parcel) {
        byte[] text = parcel.text().getBytes(UTF_8);
        return !parcel.path().isEmpty() && allSee(new Sought(parcel.path(), text.length, Digest.of(text)));
    }

    List<String> machines() {
        return machine.askAll("").values().stream().distinct().sorted().toList();
    }

    /** A guess could put output in the wrong place, so every node must answer. One that is joining soon does. */
    private boolean allSee(Sought sought) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        do {
            List<Member> nodes = peers.all();
            Map<String, Boolean> answers = seeing.ask(nodes, sought);
            if (answers.containsValue(false) || answers.size() == nodes.size()) {
                return !answers.containsValue(false);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        } while (System.nanoTime() - deadline < 0 && !Thread.currentThread().isInterrupted());
        throw new Refused(
                Refused.UNAVAILABLE,
                "a node of this site has not answered for " + PATIENCE.toSeconds() + " s. See fogline status");
    }

    private static boolean sees(Sought sought) {
        try {
            Path path = Path.of(sought.path());
            return sought.digest().isEmpty()
                    ? Files.exists(path)
                    : Files.isRegularFile(path)
                            && Files.size(path) == sought.size()
                            && Digest.of(Files.readAllBytes(path)).equals(sought.digest());
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    /** Two processes with the same interfaces and addresses share their loopback. */
    private static String thisMachine() {
        try {
            StringBuilder all = new StringBuilder();
            for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                all.append(Arrays.toString(each.getHardwareAddress())).append(each.getInterfaceAddresses());
            }
            return Digest.of(all.toString());
        } catch (SocketException e) {
            return UUID.randomUUID().toString();
        }
    }
}
