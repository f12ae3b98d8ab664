package fogline.cli;

import fogline.engine.text.Wording;
import fogline.planner.place.Outcome;
import fogline.planner.place.Placement;
import fogline.planner.place.Standing;
import fogline.planner.place.file.PlacementJson;
import java.util.Map;
import java.util.Optional;

/** Standard error during and after a search for a placement. */
final class PlaceReport {
    private static final double SECONDS_BETWEEN_LINES = 1;

    private final long start;
    private final long seed;
    private final String held;
    private final Optional<Placement> earlier;
    private final boolean json;
    private Standing latest = new Standing(0, Double.POSITIVE_INFINITY, 0, false);
    private double nextLine = SECONDS_BETWEEN_LINES;

    /** @param held a phrase for the half that is fixed, or nothing */
    PlaceReport(long start, long seed, String held, Optional<Placement> earlier, boolean json) {
        this.start = start;
        this.seed = seed;
        this.held = held;
        this.earlier = earlier;
        this.json = json;
    }

    /** Prints a line each second at first, and ever less often in a long search. */
    void progress(Standing standing) {
        latest = standing;
        double now = seconds();
        if (now >= nextLine && !standing.isProved() && !json) {
            nextLine = Math.floor(now + Math.max(SECONDS_BETWEEN_LINES, now / 10));
            System.err.println(now + " s: " + (Double.isFinite(standing.cost()) ? figures() : "nothing fits yet"));
        }
    }

    void finish(Outcome outcome) {
        System.err.println(json ? json(outcome) : text(outcome));
    }

    private String text(Outcome outcome) {
        String effort = " after " + seconds() + " s (--seed " + seed + " --work " + latest.steps() + ")";
        if (outcome instanceof Outcome.Impossible impossible) {
            return "fogline: impossible: it is proved that nothing fits" + held + ".\n" + impossible.reason();
        } else if (outcome instanceof Outcome.NotFound missing) {
            return "fogline: not found in time: nothing fits" + held + effort
                    + ", but a placement may exist. Allow more --time or --work.\n" + missing.reason();
        }
        Outcome.Placed placed = (Outcome.Placed) outcome;
        return (placed.isOptimal() ? "optimal" : "placed") + held + ": " + figures() + "," + effort
                + earlier.map(before -> moves(placed.placement(), before)).orElse("");
    }

    private String moves(Placement now, Placement before) {
        int copies = now.copiesMovedSince(before);
        return "\nmoved " + Wording.grouped(copies) + (copies == 1 ? " copy and " : " copies and ")
                + Wording.counted(now.streamsMovedSince(before), "stream")
                + (latest.isProved() ? ", which is proved best" : "");
    }

    private String figures() {
        double gap = latest.cost() == 0 ? 0 : 1 - latest.bound() / latest.cost();
        return "cost " + PlacementJson.number(latest.cost()) + ", bound " + PlacementJson.number(latest.bound())
                + ", gap " + PlacementJson.number(Math.ceil(gap * 10_000) / 100) + "%";
    }

    private String json(Outcome outcome) {
        Map<String, Object> report =
                Json.object("outcome", "", "seed", seed, "work", latest.steps(), "seconds", seconds());
        if (outcome instanceof Outcome.Placed placed) {
            report.put("outcome", placed.isOptimal() ? "optimal" : "placed");
            earlier.ifPresent(before -> {
                report.put("copies_moved", placed.placement().copiesMovedSince(before));
                report.put("streams_moved", placed.placement().streamsMovedSince(before));
            });
        } else if (outcome instanceof Outcome.Impossible impossible) {
            report.putAll(Json.object("outcome", "impossible", "reason", impossible.reason()));
        } else if (outcome instanceof Outcome.NotFound missing) {
            report.putAll(Json.object("outcome", "not_found", "reason", missing.reason(), "bound", missing.bound()));
        }
        return Json.line(report);
    }

    private double seconds() {
        return Math.round((double) (System.nanoTime() - start) / 1e8) / 10.0;
    }
}
