package fogline.cluster.api;

import fogline.cluster.message.PlanOutline;
import fogline.cluster.site.Plans;
import java.util.List;

/** The routes that deal with plans. */
final class PlanRoutes {
    private PlanRoutes() {}

    static List<Route> of(Plans plans) {
        return List.of(
                Route.json("GET", "/api/plans", call -> plans.list()),
                Route.json(
                        "PUT",
                        "/api/flows/{flow}/plan",
                        call -> plans.set(call.name("flow"), call.json(PlanOutline.class))));
    }
}
