package fogline.cluster.api;

import fogline.cluster.draft.Draft;
import fogline.cluster.draft.FlowDrafts;
import fogline.cluster.message.Deployed;
import fogline.cluster.message.Destination;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Refused;
import fogline.cluster.parcel.Order;
import fogline.cluster.site.Site;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** The routes that deal with flows. */
final class FlowRoutes {
    /** Room for the files that may travel, in Base64, and the flow's text. */
    private static final long ORDER_BYTES = 64L << 20;

    private static final long STATE_BYTES = 16L << 30;
    private static final String ZIP = "application/zip";
    private static final String FLOW = "flow";

    private interface Submission {
        Object take(Order order, Optional<InputStream> state) throws IOException;
    }

    private FlowRoutes() {}

    static List<Route> of(Site site, FlowDrafts drafts) {
        return List.of(
                Route.json("GET", "/api/flows", call -> site.overview().site().flows()),
                Route.json("POST", "/api/flows", call -> submit(call, site.flows()::deploy)),
                Route.json("POST", "/api/drafts/deploy", call -> deploy(call.json(Draft.class), drafts, site)),
                Route.json("POST", "/api/checks", call -> submit(call, site.flows()::check)),
                Route.json("GET", "/api/flows/{flow}", call -> site.overview().flow(call.name(FLOW))),
                Route.json("GET", "/api/flows/{flow}/graph", call -> site.graph(call.name(FLOW))),
                Route.json(
                        "GET",
                        "/api/flows/{flow}/steps/{step}/sample",
                        call -> site.samples().of(call.name(FLOW), call.name("step"))),
                Route.json("DELETE", "/api/flows/{flow}", call -> site.flows().remove(call.name(FLOW))),
                Route.json(
                        "POST", "/api/flows/{flow}/stop", call -> site.flows().stop(call.name(FLOW))),
                Route.json(
                        "POST", "/api/flows/{flow}/start", call -> site.flows().start(call.name(FLOW))),
                Route.json(
                        "POST",
                        "/api/flows/{flow}/move",
                        call -> site.moves().move(call.name(FLOW), call.json(Destination.class))),
                Route.json(
                        "GET",
                        "/api/flows/{flow}/source",
                        call -> site.archives().source(call.name(FLOW))),
                Route.json(
                        "PUT",
                        "/api/flows/{flow}/state",
                        call -> site.flows().importState(call.name(FLOW), call.body(STATE_BYTES))),
                new Route(
                        "GET",
                        "/api/flows/{flow}/state",
                        true,
                        call -> site.flows().exportState(call.name(FLOW), call.stream(ZIP))),
                Route.json(
                        "GET",
                        "/api/flows/{flow}/rejects",
                        call -> site.archives().rejects(call.name(FLOW), call.number("limit", 100, 10_000))),
                new Route("GET", "/api/flows/{flow}/rejects.jsonl", true, call -> {
                    OutputStream lines = call.stream("application/jsonl");
                    site.archives().copyRejects(call.name(FLOW), lines);
                    lines.close();
                }));
    }

    private static Deployed deploy(Draft draft, FlowDrafts drafts, Site site) throws IOException {
        try {
            return site.flows()
                    .deploy(
                            site.workshop().order(draft.base(), drafts.parcel(draft, List.of()), draft.fresh()),
                            Optional.empty(),
                            () -> drafts.base(draft));
        } catch (Refused e) {
            throw e.masked(drafts.masker(draft)::message);
        }
    }

    /** An order comes as JSON, or with state as a zip archive, so that the state need not fit in memory. */
    private static Object submit(Call call, Submission submission) throws IOException {
        if (!call.carries(ZIP)) {
            return submission.take(
                    JsonRecords.request(call.body(ORDER_BYTES).readAllBytes(), Order.class), Optional.empty());
        }
        try (ZipInputStream zip = new ZipInputStream(call.body(STATE_BYTES))) {
            Order order =
                    JsonRecords.request(entry(zip, Order.ENTRY, ORDER_BYTES).readAllBytes(), Order.class);
            return submission.take(order, Optional.of(entry(zip, Order.STATE_ENTRY, STATE_BYTES)));
        } catch (ZipException | EOFException e) {
            throw Refused.invalid("the body is not a whole zip archive");
        }
    }

    private static InputStream entry(ZipInputStream zip, String name, long mostBytes) throws IOException {
        ZipEntry entry = zip.getNextEntry();
        if (entry == null || !entry.getName().equals(name)) {
            throw Refused.invalid("the zip archive must hold " + Order.ENTRY + ", and then " + Order.STATE_ENTRY);
        }
        return new LimitedStream(zip, mostBytes);
    }
}
