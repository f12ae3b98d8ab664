package fogline.cluster.member;

import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.net.InetSocketAddress;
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

    /** What the nodes at some addresses have said. */
    enum Answer {
        WELCOME,
        /** One has this node's store, but may yet take another. */
        ALIKE,
        /** One has yet to settle on a store, and may take this node's. */
        UNDECIDED,
        NONE
    }

    /**
     * Returns once one of them would take this node in, or it may start the site itself.
     *
     * @param mayStartAlone false for a node that has nothing to run without them
     * @param ownsStore whether the store is this node's own. Of new nodes that name each other, its owner goes first. One
     *     that has only taken it waits, since the owner may be waiting for a site with another
     */
    void await(List<InetSocketAddress> others, boolean mayStartAlone, boolean ownsStore) throws IOException {
        long began = System.nanoTime();
        boolean told = false;
        while (!others.isEmpty()) {
            long waited = System.nanoTime() - began;
            Answer answer = ask(others, waited > GRACE_NANOS);
            if (answer == Answer.WELCOME || (answer == Answer.ALIKE && (mayStartAlone || ownsStore))) {
                return;
            }
            if (waited > (answer == Answer.UNDECIDED ? SETTLING_NANOS : GRACE_NANOS)) {
                if (!told) {
                    notices.accept("no node of a site answers at "
                            + others.stream().map(JoinCheck::show).collect(Collectors.joining(", "))
                            + (mayStartAlone ? ", so this one starts alone and keeps looking" : "; waiting for one"));
                }
                told = true;
                if (mayStartAlone) {
                    return;
                }
            }
            Waiting.sleep(PAUSE_MILLIS);
        }
    }

    /**
     * Throws if the site refuses this node.
     *
     * @param atLast whether those that are silent have had their time. Until then, one stranger may be the odd one out
     */
    Answer ask(List<InetSocketAddress> others, boolean atLast) throws IOException {
        Answer answer = Answer.NONE;
        IOException refusal = null;
        boolean anySilent = false;
        for (InetSocketAddress address : others) {
            try {
                Greeting other = tls.greet(address);
                boolean same = other.storeId().equals(own.storeId());
                if (same && other.settled()) {
                    return Answer.WELCOME;
                } else if (same) {
                    answer = answer == Answer.NONE ? Answer.ALIKE : answer;
                } else if (other.settled() || (!own.settled() && other.storeId().compareTo(own.storeId()) < 0)) {
                    refusal = refusal instanceof OtherStore first && first.site.settled()
                            ? first
                            : new OtherStore(other, own);
                } else {
                    answer = Answer.UNDECIDED;
                }
            } catch (SSLException e) {
                if (refusal == null && SiteTrust.Stranger.caused(e)) {
                    refusal = new IOException(
                            "this node cannot join, since the node at " + show(address)
                                    + " has another secret. Set FOGLINE_TOKEN to the site's secret",
                            e);
                }
            } catch (IOException down) {
                anySilent = true;
            }
        }
        if (refusal != null && (refusal instanceof OtherStore || (answer == Answer.NONE && (atLast || !anySilent)))) {
            throw refusal;
        }
        return answer;
    }

    private static String show(InetSocketAddress address) {
        return address.getHostString() + ":" + address.getPort();
    }
}
