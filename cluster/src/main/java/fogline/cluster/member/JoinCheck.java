package fogline.cluster.member;

import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.net.ssl.SSLException;

/** Asks the nodes that this one is to join who they are, so that it never quietly starts a site beside theirs. */
final class JoinCheck {
    private static final long PAUSE_MILLIS = 200;
    /** How long nodes that start together get to open their ports. */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(3);
    /** How long a node that answers gets to settle on a store. */
    private static final long SETTLING_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** The site has another store than this node. */
    static final class OtherStore extends IOException {
        final transient Greeting site;

        OtherStore(Greeting site, Greeting own) {
            super("this node cannot join, since it does not see the site's store. The site keeps its flows in "
                    + site.store()
                    + (site.store().equals(own.store())
                            ? ", and here that is another store"
                            : ", and this node in " + own.store())
                    + ". Give all nodes the same --store: a folder that they share, or kafka://HOST:PORT");
            this.site = site;
        }
    }

    private final MemberTls tls;
    private final Greeting own;
    private final Consumer<String> notices;

    JoinCheck(MemberTls tls, Greeting own, Consumer<String> notices) {
        this.tls = tls;
        this.own = own;
        this.notices = notices;
    }

    /** What this node may do while none of the others has settled on its store. */
    enum Freedom {
        /** It has a store to start a site with. */
        STARTS_ALONE,
        /** It has nothing to run without the others. Of new nodes that name each other, the one whose store they take leads. */
        LEADS,
        /** It has taken another's store, whose owner may be waiting for a site with yet another. */
        FOLLOWS
    }

    /**
     * Those that have answered.
     *
     * @param alike those with this node's store
     * @param undecided those with another, which may yet take this node's
     * @param welcome whether one of the first keeps that store for good
     */
    record Answers(List<InetSocketAddress> alike, List<InetSocketAddress> undecided, boolean welcome) {}

    /** Waits until this node can go on, and gives the nodes to join. With none, it starts the site itself. */
    List<InetSocketAddress> await(List<InetSocketAddress> others, Freedom freedom) throws IOException {
        long began = System.nanoTime();
        String told = "";
        while (!others.isEmpty()) {
            long waited = System.nanoTime() - began;
            Answers answers = ask(others, waited > GRACE_NANOS);
            boolean agreed = !answers.alike().isEmpty() && answers.undecided().isEmpty();
            if (answers.welcome() || (agreed && freedom != Freedom.FOLLOWS)) {
                return answers.alike();
            }
            List<InetSocketAddress> waiting = answers.undecided().isEmpty() ? answers.alike() : answers.undecided();
            String state = waiting.isEmpty()
                    ? "no node of a site answers at " + show(others)
                    : "the node at " + show(waiting) + " has no site yet";
            if (freedom == Freedom.STARTS_ALONE && waited > (waiting.isEmpty() ? GRACE_NANOS : SETTLING_NANOS)) {
                notices.accept(state + ", so this one starts alone and keeps looking");
                return answers.alike();
            }
            if (waited > GRACE_NANOS && !state.equals(told)) {
                notices.accept(state + "; waiting for one");
                told = state;
            }
            Waiting.sleep(PAUSE_MILLIS);
        }
        return List.of();
    }

    /**
     * Throws if the site refuses this node.
     *
     * @param atLast whether those that are silent have had their time. Until then, one stranger may be the odd one out
     */
    Answers ask(List<InetSocketAddress> others, boolean atLast) throws IOException {
        List<InetSocketAddress> alike = new ArrayList<>();
        List<InetSocketAddress> undecided = new ArrayList<>();
        boolean welcome = false;
        boolean anySilent = false;
        OtherStore otherStore = null;
        IOException stranger = null;
        for (InetSocketAddress address : others) {
            try {
                Greeting other = tls.greet(address);
                if (other.partitions() != own.partitions()) {
                    // Of two that start together, each would take the other for the site, and neither would stay.
                    if (other.stage() == Greeting.Stage.JOINED && stranger == null) {
                        stranger = refusal(address, other.partitionsUnlike(own));
                    }
                } else if (other.hasStoreOf(own) && other.stage() == Greeting.Stage.JOINED) {
                    return new Answers(List.of(address), List.of(), true);
                } else if (other.hasStoreOf(own)) {
                    alike.add(address);
                    welcome |= other.isSettled();
                } else if (!prevails(other)) {
                    undecided.add(address);
                } else if (otherStore == null || !otherStore.site.isSettled()) {
                    otherStore = new OtherStore(other, own);
                }
            } catch (SSLException e) {
                if (stranger == null && SiteTrust.Stranger.caused(e)) {
                    stranger = refusal(address, "has another secret. Set FOGLINE_TOKEN to the site's secret");
                }
            } catch (IOException down) {
                anySilent = true;
            }
        }
        if (otherStore != null && !welcome) {
            throw otherStore;
        }
        if (stranger != null && alike.isEmpty() && undecided.isEmpty() && (atLast || !anySilent)) {
            throw stranger;
        }
        return new Answers(alike, undecided, welcome);
    }

    /** Whether this node, and not the other, has to give up its store. */
    private boolean prevails(Greeting other) {
        return other.isSettled() || (!own.isSettled() && other.storeId().compareTo(own.storeId()) < 0);
    }

    private static IOException refusal(InetSocketAddress address, String difference) {
        return new IOException("this node cannot join, since the node at " + show(address) + " " + difference);
    }

    private static String show(List<InetSocketAddress> addresses) {
        return addresses.stream().map(JoinCheck::show).collect(Collectors.joining(", "));
    }

    static String show(InetSocketAddress address) {
        return address.getHostString() + ":" + address.getPort();
    }
}
