package fogline.cluster.site;

import fogline.api.option.FlowException;
import fogline.cluster.job.Assignment;
import fogline.cluster.job.Assignments;
import fogline.cluster.parcel.Copies;
import fogline.cluster.parcel.ParcelLayout;
import fogline.cluster.store.FlowHome;
import fogline.cluster.store.SiteStore;
import fogline.cluster.view.Notices;
import fogline.engine.file.FileErrors;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import java.io.IOException;
import java.util.function.Function;

/** Makes each node's assignment from what the store holds. */
final class StoredAssignments implements Assignments {
    private final SiteStore store;
    private final FlowFolders flowFolders;
    private final Notices notices;
    private final String node;
    private final Function<String, FlowTally> tallies;
    private final Catalog catalog = Catalog.installed();

    /** @param tallies gives what a flow has done so far, on all nodes */
    StoredAssignments(
            SiteStore store,
            FlowFolders flowFolders,
            Notices notices,
            String node,
            Function<String, FlowTally> tallies) {
        this.store = store;
        this.flowFolders = flowFolders;
        this.notices = notices;
        this.node = node;
        this.tallies = tallies;
    }

    @Override
    public Assignment open(String name, long number, boolean isHome) throws IOException {
        Revision revision = Revision.read(store, name, number);
        RevisionProgress progress = new RevisionProgress(
                store, name, number, notices, notices.masker(revision.order().flow()), () -> tallies.apply(name));
        FlowHome home = isHome ? store.home(name, progress::notice) : null;
        FlowFolders.Scratch scratch = flowFolders.scratch();
        try {
            ParcelLayout layout = flowFolders.layout(name, revision);
            layout.furnish();
            Copies copies = flowFolders.copies(name);
            Flow flow = layout.check(catalog, home == null ? scratch.path() : home.folder(), copies);
            if (isHome) {
                copies.removeOthers();
            }
            return new StoredAssignment(
                    store.deployment(name)
                            .map(stored -> SitePools.withChanges(flow, stored))
                            .orElse(flow),
                    catalog.endpoints(),
                    revision.order(),
                    progress,
                    home,
                    scratch);
        } catch (IOException | FlowException e) {
            try (home;
                    scratch) {
                String cause = e instanceof IOException io ? FileErrors.describe(io) : e.getMessage();
                progress.cannotOpen("the node " + node + " cannot run it: " + cause);
            }
            throw new IOException("the flow cannot be opened on " + node, e);
        }
    }
}
