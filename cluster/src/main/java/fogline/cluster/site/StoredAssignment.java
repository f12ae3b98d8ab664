package fogline.cluster.site;

import static java.util.Objects.requireNonNull;

import fogline.cluster.job.Assignment;
import fogline.cluster.parcel.Order;
import fogline.cluster.store.FlowHome;
import fogline.engine.checkpoint.Home;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.state.Counts;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One node's part in one execution of a flow. */
final class StoredAssignment implements Assignment {
    private final Flow flow;
    private final Endpoints endpoints;
    private final RunSettings settings;
    private final RevisionProgress progress;
    private final @Nullable FlowHome home;
    private final Closeable scratch;
    private final boolean resumed;

    StoredAssignment(
            Flow flow,
            Endpoints endpoints,
            Order order,
            RevisionProgress progress,
            @Nullable FlowHome home,
            Closeable scratch)
            throws IOException {
        this.flow = flow;
        this.endpoints = endpoints;
        this.resumed = progress.hasStarted();
        this.settings = (resumed ? order.spent() : order).settings();
        this.progress = progress;
        this.home = home;
        this.scratch = scratch;
    }

    @Override
    public Flow flow() {
        return flow;
    }

    @Override
    public Endpoints endpoints() {
        return endpoints;
    }

    @Override
    public RunSettings settings() {
        return settings;
    }

    @Override
    public Home home() {
        return new GuardedHome(requireNonNull(home), progress, resumed);
    }

    @Override
    public boolean isDisplaced() {
        return home != null && home.isDisplaced();
    }

    @Override
    public String masked(String text) {
        return progress.masker().message(text);
    }

    @Override
    public void notice(String line) {
        progress.notice(line);
    }

    @Override
    public void started() {
        progress.started();
    }

    @Override
    public void finished(Counts counts) {
        for (Node.Read source : flow.nodes(Node.Read.class)) {
            source.reading()
                    .source()
                    .warnings()
                    .forEach(warning -> notice("warning: step \"" + source.name() + "\": " + warning));
        }
        progress.finished(counts);
    }

    @Override
    public void failed(String message) {
        progress.failed(message);
    }

    @Override
    public void close() throws IOException {
        try (scratch) {
            if (home != null) {
                home.close();
            }
        }
    }
}
