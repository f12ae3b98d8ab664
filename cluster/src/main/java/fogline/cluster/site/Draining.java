package fogline.cluster.site;

import fogline.cluster.message.Drained;
import fogline.cluster.message.NodeStatus;
import fogline.cluster.message.Refused;
import fogline.cluster.message.SiteStatus;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Has a node hand its work to the others and leave. */
public final class Draining {
    private final Peers peers;
    private final Overview overview;
    private final Closeable leave;
    private final Peers.Topic<String, Boolean> asking;
    private final CompletableFuture<Optional<String>> left = new CompletableFuture<>();

    Draining(Peers peers, Overview overview, Closeable leave) {
        this.peers = peers;
        this.overview = overview;
        this.leave = leave;
        asking = peers.topic("drain", String.class, Boolean.class, unused -> {
            new Thread(this::leaveNow, "fogline-drain").start();
            return true;
        });
    }

    /** Completes once this node has been drained, with what went wrong. */
    public CompletableFuture<Optional<String>> left() {
        return left;
    }

    /**
     * Returns once the node has left.
     *
     * @param name its address, that of its API, or {@code self}
     */
    public Drained drain(String name) throws IOException {
        return end(name, false);
    }

    /** The same, but the last node goes too. Its flows go on once a node is started again. */
    public Drained shutDown(String name) throws IOException {
        return end(name, true);
    }

    private Drained end(String name, boolean evenIfLast) throws IOException {
        SiteStatus site = overview.site();
        NodeStatus node = site.nodes().stream()
                .filter(each -> each.address().equals(name.equals("self") ? peers.here() : name)
                        || each.api().equals(name)
                        || each.api().endsWith("//" + name))
                .findFirst()
                .orElseThrow(() -> Refused.unknown(
                        "node",
                        name,
                        site.nodes().stream().map(NodeStatus::address).toList()));
        if (!evenIfLast
                && site.nodes().size() == 1
                && site.flows().stream().anyMatch(flow -> flow.state().isActive())) {
            throw Refused.conflict(
                    node.address()
                            + " is the only node, so its flows have nowhere to go. Add a node, move or stop them, or end the node with SIGTERM");
        } else if (node.address().equals(peers.here())) {
            leaveNow();
        } else {
            asking.call(node.address(), "");
            FlowSwitches.await(
                    node.address() + " has not left yet",
                    () -> peers.at(node.address()).isEmpty());
        }
        return new Drained(
                node.address(),
                site.nodes().stream()
                        .filter(each -> !each.equals(node))
                        .map(NodeStatus::address)
                        .toList());
    }

    private void leaveNow() {
        try {
            leave.close();
            left.complete(Optional.empty());
        } catch (IOException | RuntimeException e) {
            left.complete(Optional.of("the node could not leave cleanly: " + e.getMessage()));
        }
    }
}
