package fogline.cluster.site;

import fogline.cluster.message.JsonRecords;
import fogline.cluster.parcel.Base;
import fogline.cluster.parcel.Digest;
import fogline.cluster.parcel.Order;
import fogline.cluster.parcel.Parcel;
import fogline.cluster.store.SiteStore;
import fogline.planner.files.FileUse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;

/** What the store keeps of a deployed flow. It holds the values of variables, and so never goes into an answer. */
record Revision(int format, Order order, Base base) {
    private static final int FORMAT = 1;
    private static final String FILE = "order.json";

    Revision(Order order, Base base) {
        this(FORMAT, order, base);
    }

    static Revision read(SiteStore store, String flow, long number) throws IOException {
        byte[] stored = store.files(flow, number).get(FILE);
        try {
            Revision revision = stored == null ? null : JsonRecords.read(stored, Revision.class);
            if (revision != null && revision.format() == FORMAT) {
                return revision;
            }
        } catch (JacksonException unreadable) {
            // Its message might quote a password.
        }
        throw new IOException("the flow " + flow + " was stored by another release of Fogline. Deploy it again");
    }

    Map<String, byte[]> files() {
        return Map.of(FILE, JsonRecords.bytes(this));
    }

    /** Equal for two that run the same flow in the same way. Only an input's time counts, since a sink knows its input by it. */
    String digest() {
        Parcel flow = order.flow();
        Set<String> inputs = FileUse.in(flow.settings(System.getenv())).stream()
                .filter(use -> use.kind() == FileUse.Kind.INPUT)
                .map(use -> use.value().written())
                .collect(Collectors.toSet());
        List<?> files = flow.files().stream()
                .map(file -> List.of(
                        file.written(),
                        file.path(),
                        Digest.of(file.content()),
                        file.executable(),
                        inputs.contains(file.written()) ? file.modified() : 0))
                .toList();
        String from = base.kind() == Base.Kind.IN_PLACE
                ? String.valueOf(flow.file().path().getParent())
                : "";
        return Digest.of(JsonRecords.bytes(List.of(
                flow.text(), from, flow.set(), files, base, order.settings().checkpointNanos())));
    }

    Revision spent() {
        return new Revision(order.spent(), base);
    }
}
