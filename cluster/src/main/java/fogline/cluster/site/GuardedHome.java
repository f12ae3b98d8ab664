package fogline.cluster.site;

import fogline.cluster.store.FlowHome;
import fogline.engine.checkpoint.AlreadyFinished;
import fogline.engine.checkpoint.CheckpointStore;
import fogline.engine.checkpoint.Home;
import fogline.planner.split.Trial;
import java.io.IOException;

/**
 * A home that keeps a flow from running twice. A flow that has started and has no checkpoint came to its end, though its
 * node died before the store was told.
 *
 * @param resumed whether this revision had started before this execution
 */
record GuardedHome(FlowHome home, RevisionProgress progress, boolean resumed) implements Home {
    @Override
    public void enter(Trial trial) throws IOException {
        home.enter(trial);
        if (progress.hasStarted() && CheckpointStore.newestIn(home.folder()).isEmpty()) {
            throw new AlreadyFinished();
        }
    }

    @Override
    public boolean hasTakenOver() {
        return home.hasTakenOver();
    }

    @Override
    public void whenWanted(Runnable stop) {
        home.whenWanted(stop);
    }

    @Override
    public void hurry() {
        home.hurry();
    }

    @Override
    public void leave() throws IOException {
        home.leave();
    }

    @Override
    public void secure() throws IOException {
        home.secure();
    }

    @Override
    public void confirm() throws IOException {
        home.confirm();
    }

    @Override
    public boolean isShadowed() {
        return home.isShadowed();
    }

    @Override
    public boolean isUnattended() {
        return resumed;
    }

    @Override
    public boolean isBehind() {
        return home.isBehind();
    }
}
