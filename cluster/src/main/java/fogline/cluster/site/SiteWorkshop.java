package fogline.cluster.site;

import fogline.cluster.draft.Workshop;
import fogline.cluster.parcel.Order;
import fogline.cluster.parcel.Parcel;
import fogline.cluster.parcel.ParcelLayout;
import fogline.cluster.store.SiteStore;
import fogline.cluster.view.Notices;
import fogline.engine.endpoint.Masker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Drafts on a site start from what is deployed there. */
public final class SiteWorkshop implements Workshop {
    private static final Parcel NEW = new Parcel("", "", "", Map.of(), List.of(), List.of());

    private final SiteStore store;
    private final FlowFolders flowFolders;
    private final Overview overview;
    private final Notices notices;

    SiteWorkshop(SiteStore store, FlowFolders flowFolders, Overview overview, Notices notices) {
        this.store = store;
        this.flowFolders = flowFolders;
        this.overview = overview;
        this.notices = notices;
    }

    @Override
    public Parcel parcel(String flow) throws IOException {
        return flow.isEmpty() ? NEW : revision(flow).order().flow();
    }

    @Override
    public ParcelLayout layout(String flow, Parcel draft) throws IOException {
        String name = flow.isEmpty() ? "new" : flow;
        return new ParcelLayout(
                draft,
                flow.isEmpty() ? flowFolders.ownBase(name) : revision(flow).base(),
                flowFolders.work(name));
    }

    @Override
    public Path schemes() {
        return flowFolders.schemes();
    }

    @Override
    public Masker masker(Parcel... flows) {
        return notices.masker(flows);
    }

    /** An order for a draft, which keeps its base's time between checkpoints. */
    public Order order(String flow, Parcel draft, boolean fresh) throws IOException {
        return new Order(
                draft, flow.isEmpty() ? "" : revision(flow).order().checkpoint(), fresh, List.of(), Optional.empty());
    }

    private Revision revision(String flow) throws IOException {
        return Revision.read(store, flow, overview.deployment(flow).revision());
    }
}
