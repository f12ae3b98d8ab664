package fogline.cluster.member;

import com.hazelcast.cluster.ClusterState;
import com.hazelcast.logging.LogEvent;
import com.hazelcast.logging.LogListener;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hears why a site refuses this node. Hazelcast only logs that, and then shuts the node down on the same thread. */
final class Refusals implements LogListener {
    private static final Pattern REASON = Pattern.compile(
            "(?:failure for node join|mismatch was detected): (.*?)(?: Node is going to shutdown now!)?$");

    private volatile @Nullable String reason;

    /** A part of a site is frozen while it merges with another. Throwing averts the shutdown, and the node asks again. */
    @Override
    public void log(LogEvent event) {
        Matcher refusal = REASON.matcher(String.valueOf(event.getLogRecord().getMessage()));
        if (refusal.find()) {
            if (refusal.group(1).contains("state=" + ClusterState.FROZEN)) {
                throw new IllegalStateException("the site is merging");
            }
            reason = refusal.group(1);
        }
    }

    Optional<String> reason() {
        return Optional.ofNullable(reason);
    }
}
