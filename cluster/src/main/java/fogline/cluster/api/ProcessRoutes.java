package fogline.cluster.api;

import fogline.cluster.message.PoolChange;
import fogline.cluster.message.RunJson;
import fogline.cluster.message.RunOrder;
import fogline.cluster.site.Site;
import java.util.List;

/** The routes that deal with the runs of a process, and with worker pools. */
final class ProcessRoutes {
    private ProcessRoutes() {}

    static List<Route> of(Site site) {
        return List.of(
                Route.json(
                        "GET",
                        "/api/flows/{flow}/runs",
                        call -> site.archives()
                                .runs(call.name("flow"), call.number("limit", 100, RunJson.MOST_LISTED))),
                Route.json(
                        "GET",
                        "/api/flows/{flow}/runs/{run}",
                        call -> site.archives().run(call.name("flow"), call.name("run"))),
                Route.json("GET", "/api/pools", call -> site.sitePools().list()),
                Route.json(
                        "PUT",
                        "/api/flows/{flow}/pools/{step}",
                        call -> site.sitePools()
                                .change(call.name("flow"), call.name("step"), call.json(PoolChange.class))),
                Route.json(
                        "POST",
                        "/api/flows/{flow}/runs",
                        call -> site.triggers().trigger(call.name("flow"), call.json(RunOrder.class))));
    }
}
