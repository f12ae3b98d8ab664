package fogline.cluster.api;

import fogline.api.option.FlowException;
import fogline.cluster.draft.Draft;
import fogline.cluster.draft.FlowDrafts;
import fogline.cluster.draft.SchemeDrafts;
import fogline.cluster.draft.SchemeShelf;
import fogline.cluster.message.Refused;
import java.io.IOException;
import java.util.List;

/** The routes for editing flows and schemes, which a site and a single run both have. */
final class DraftRoutes {
    private static final String SCHEME = "scheme";

    private interface SchemeWork {
        Object on(SchemeDrafts.Wish wish) throws IOException;
    }

    private DraftRoutes() {}

    static List<Route> of(FlowDrafts flows, SchemeShelf shelf) {
        SchemeDrafts schemes = new SchemeDrafts(flows);
        return List.of(
                Route.json("GET", "/api/verbs", call -> flows.verbs().all()),
                Route.json("GET", "/api/flows/{flow}/draft", call -> flows.of(call.name("flow"))),
                Route.json("POST", "/api/drafts/check", call -> flows.check(call.json(Draft.class))),
                Route.json("POST", "/api/drafts/edit", call -> flows.edit(call.json(Draft.class))),
                Route.json("POST", "/api/drafts/trial", call -> flows.trial(call.json(Draft.class), List.of())),
                Route.json("GET", "/api/schemes", call -> shelf.list()),
                Route.json("GET", "/api/schemes/{scheme}", call -> shelf.read(call.name(SCHEME))),
                Route.json(
                        "PUT",
                        "/api/schemes/{scheme}",
                        call -> shelf.save(call.name(SCHEME), call.json(FlowDrafts.Text.class))),
                Route.json("DELETE", "/api/schemes/{scheme}", call -> shelf.delete(call.name(SCHEME))),
                Route.json("GET", "/api/schemes/{scheme}/flow", call -> {
                    try {
                        return schemes.flow(
                                call.name(SCHEME), shelf.read(call.name(SCHEME)).text());
                    } catch (FlowException e) {
                        throw refused(e);
                    }
                }),
                schemeRoute("view", schemes::view),
                schemeRoute("offer", schemes::offer),
                schemeRoute("edit", schemes::edit),
                schemeRoute("run", schemes::run));
    }

    private static Route schemeRoute(String name, SchemeWork work) {
        return Route.json("POST", "/api/scheme-drafts/" + name, call -> {
            try {
                return work.on(call.json(SchemeDrafts.Wish.class));
            } catch (FlowException e) {
                throw refused(e);
            }
        });
    }

    private static Refused refused(FlowException e) {
        return new Refused(
                Refused.MISTAKES, new Refused.Body(e.mistakes().get(0).message(), e.mistakes()));
    }
}
