package fogline.cluster.site;

import fogline.cluster.store.SiteStore;
import fogline.cluster.view.Notices;
import fogline.engine.endpoint.Masker;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The masker of each deployed flow on this node. It is kept, since a revision may be large and a console asks each second. */
final class Maskers {
    private record Kept(long revision, Masker masker) {}

    private final SiteStore store;
    private final Overview overview;
    private final Notices notices;
    private final Map<String, Kept> latest = new ConcurrentHashMap<>();

    Maskers(SiteStore store, Overview overview, Notices notices) {
        this.store = store;
        this.overview = overview;
        this.notices = notices;
    }

    Masker of(String flow) throws IOException {
        long revision = overview.deployment(flow).revision();
        Kept kept = latest.get(flow);
        if (kept == null || kept.revision() != revision) {
            kept = new Kept(
                    revision,
                    notices.masker(Revision.read(store, flow, revision).order().flow()));
            latest.put(flow, kept);
        }
        return kept.masker();
    }
}
