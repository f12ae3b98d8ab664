package fogline.cluster.api;

import fogline.cluster.draft.FlowDrafts;
import fogline.cluster.draft.SchemeShelf;
import fogline.cluster.local.LocalRun;
import fogline.cluster.member.SiteSecret;
import fogline.cluster.message.About;
import fogline.cluster.message.PoolChange;
import fogline.cluster.message.Records;
import fogline.cluster.site.Archives;
import fogline.cluster.view.Graphs;
import fogline.cluster.view.LoadRecorder;
import fogline.cluster.view.StateReading;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.util.RawValue;

/** Serves the part of a site's API that makes sense for one flow under {@code run}. */
public final class RunServer implements Closeable {
    private static final int USUAL_LIMIT = 100;
    private static final int MOST_LISTED = 10_000;

    private final ApiServer server;
    private final String token;
    private final LoadRecorder recorder;

    /** Takes the port, so that a taken one shows before the flow opens anything. */
    public RunServer(InetSocketAddress address, String token) throws IOException {
        this.server = new ApiServer(address, () -> SiteSecret.of(token));
        this.token = token;
        this.recorder = new LoadRecorder(LocalRun.NODE);
    }

    public String url() {
        return server.url();
    }

    public void serve(LocalRun run, List<Route> pages) {
        List<Route> drafts = DraftRoutes.of(new FlowDrafts(run), new SchemeShelf(run.schemes()));
        server.serve(
                Stream.of(routes(run), drafts, pages).flatMap(List::stream).toList(), token, run.masker()::message);
    }

    @Override
    public void close() {
        recorder.close();
        server.close();
    }

    private List<Route> routes(LocalRun run) {
        Optional<String> rejectsElsewhere = run.flow().rejects().map(sink -> "the flow's \"rejects\"");
        return List.of(
                Route.json("GET", "/api/about", call -> About.of("run")),
                Route.json("GET", "/api/nodes", call -> List.of(run.node(url()))),
                Route.json("GET", "/api/history", call -> recorder.history()),
                Route.json("GET", "/api/pools", call -> run.pools()),
                Route.json("GET", "/api/flows", call -> List.of(run.status())),
                Route.json("GET", "/api/flows/{flow}", call -> of(run, call).status()),
                new Route("POST", "/api/flows/{flow}/stop", true, call -> {
                    // The answer goes first, since the server ends with the flow.
                    call.reply(HttpURLConnection.HTTP_OK, of(run, call).status());
                    run.durable().requestStop();
                }),
                Route.json(
                        "GET",
                        "/api/flows/{flow}/graph",
                        call -> Graphs.of(of(run, call).flow().written(), Optional.of(run.flow()), false)),
                Route.json(
                        "GET",
                        "/api/flows/{flow}/steps/{step}/sample",
                        call -> Records.of(
                                of(run, call).durable().run().sample(call.name("step")),
                                USUAL_LIMIT,
                                run.masker()::record)),
                Route.json(
                        "PUT",
                        "/api/flows/{flow}/pools/{step}",
                        call -> of(run, call).restaff(call.name("step"), call.json(PoolChange.class))),
                Route.json(
                        "GET",
                        "/api/flows/{flow}/runs",
                        call -> new Archives.Runs(raw(state(run, call).runs(limit(call), "")))),
                Route.json(
                        "GET",
                        "/api/flows/{flow}/rejects",
                        call -> new Archives.Rejected(
                                rejectsElsewhere, raw(state(run, call).rejects(limit(call))))),
                new Route("GET", "/api/flows/{flow}/rejects.jsonl", true, call -> {
                    OutputStream lines = call.stream("application/jsonl");
                    state(run, call).copyRejects(lines);
                    lines.close();
                }));
    }

    private static LocalRun of(LocalRun run, Call call) {
        return run.named(call.name("flow"));
    }

    private static StateReading state(LocalRun run, Call call) {
        return new StateReading(of(run, call).flow().state(), run.masker());
    }

    private static int limit(Call call) {
        return call.number("limit", USUAL_LIMIT, MOST_LISTED);
    }

    private static List<RawValue> raw(List<String> json) {
        return json.stream().map(RawValue::new).toList();
    }
}
