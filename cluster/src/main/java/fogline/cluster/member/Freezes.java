package fogline.cluster.member;

import com.hazelcast.cluster.ClusterState;
import com.hazelcast.internal.cluster.ClusterService;
import com.hazelcast.logging.LogEvent;

/** Hazelcast freezes a part of a site for the moment in which it merges with another. That must stop no node. */
final class Freezes {
    private static final int MOST_LOOKS = 5;

    private final ClusterService cluster;
    private int looks;

    Freezes(ClusterService cluster) {
        this.cluster = cluster;
    }

    /**
     * A frozen part refuses a node that joins. Hazelcast logs that, and then shuts the node down on the same thread, with no
     * other way in between. Throwing averts the shutdown, and the node asks again.
     */
    static void overrideRefusal(LogEvent event) {
        String message = String.valueOf(event.getLogRecord().getMessage());
        if (message.contains("failure for node join") && message.contains("state=" + ClusterState.FROZEN)) {
            throw new IllegalStateException("the site is merging");
        }
    }

    /** Call it every second. A part stays frozen if its oldest node dies before it has told the others to merge. */
    void thawIfStuck() {
        boolean frozen = cluster.isMaster() && cluster.getClusterState() == ClusterState.FROZEN;
        looks = frozen ? looks + 1 : 0;
        if (looks > MOST_LOOKS) {
            cluster.changeClusterState(ClusterState.ACTIVE);
        }
    }
}
