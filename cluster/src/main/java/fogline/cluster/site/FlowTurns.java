package fogline.cluster.site;

import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import com.hazelcast.map.IMap;
import fogline.cluster.message.Refused;
import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** Lets one change of a flow be made at a time, on the whole site. A turn ends with its node. */
final class FlowTurns {
    private static final int PATIENCE_SECONDS = 60;

    /** A change. */
    interface Change<T> {
        T make() throws IOException;
    }

    private final HazelcastInstance member;

    FlowTurns(HazelcastInstance member) {
        this.member = member;
    }

    <T> T take(String flow, Change<T> change) throws IOException {
        IMap<String, String> locks = member.getMap("fogline-turns");
        try {
            if (!locks.tryLock(flow, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw Refused.conflict("another change of " + flow + " is still under way");
            }
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
        try {
            return change.make();
        } finally {
            release(locks, flow);
        }
    }

    private static void release(IMap<String, String> locks, String flow) {
        try {
            locks.unlock(flow);
        } catch (IllegalMonitorStateException | HazelcastInstanceNotActiveException lost) {
            // It went with the nodes that kept it.
        }
    }
}
