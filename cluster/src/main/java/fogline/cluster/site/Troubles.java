package fogline.cluster.site;

import static java.util.Objects.requireNonNull;

import com.hazelcast.core.HazelcastException;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import com.hazelcast.core.MemberLeftException;
import com.hazelcast.jet.core.TopologyChangedException;
import com.hazelcast.spi.exception.CallerNotMemberException;
import com.hazelcast.spi.exception.TargetDisconnectedException;
import com.hazelcast.spi.exception.TargetNotMemberException;
import com.hazelcast.spi.exception.WrongTargetException;
import fogline.engine.runtime.RunFailure;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What has gone wrong on a node, for the user. */
public final class Troubles {
    private static final List<Class<? extends Exception>> OF_LEAVING = List.of(
            TargetNotMemberException.class,
            CallerNotMemberException.class,
            WrongTargetException.class,
            TargetDisconnectedException.class,
            MemberLeftException.class,
            TopologyChangedException.class);

    private Troubles() {}

    public static String describe(Throwable error) {
        if (error instanceof UncheckedIOException unchecked) {
            return describe(requireNonNull(unchecked.getCause()));
        } else if (error instanceof HazelcastInstanceNotActiveException) {
            return "this node has left the site. Ask another";
        } else if (isOfLeaving(error)) {
            return "a node has left the site, and the others are taking over its work";
        } else if (error instanceof HazelcastException) {
            return "the site's nodes are changing, and the call was cut short: " + error.getMessage();
        }
        return error instanceof OutOfMemoryError ? "the node is out of memory" : RunFailure.describe(error);
    }

    /** Hazelcast may wrap these more than once. */
    private static boolean isOfLeaving(Throwable error) {
        return Stream.iterate(error, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> OF_LEAVING.stream().anyMatch(kind -> kind.isInstance(cause)));
    }
}
