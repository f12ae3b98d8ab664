package fogline.planner.size;

import fogline.engine.sizing.Bound;
import fogline.engine.sizing.Ceiling;
import fogline.planner.text.Explanations;
import fogline.planner.text.TextColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Pools' sizes for people: what each resource allows, and which of them binds. */
public final class SizeTable {
    private static final String LEGEND = """
            cpu, memory and io are the workers that the pool's share of 85% of the server allows; queue is its length plus the reserve.
            published is the paper's formula as printed, in which waiting lowers the count, for the pool alone (and on 100% of the server).""";

    private SizeTable() {}

    public static String of(List<SizedPool> pools) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("pool", "workers", "limited by", Bound::label, "published"));
        for (SizedPool pool : pools) {
            Ceiling ceiling = pool.ceiling();
            rows.add(row(
                    pool.name(),
                    Integer.toString(ceiling.whole()),
                    ceiling.limitedBy().label(),
                    bound -> term(ceiling.allowedBy(bound)) + (bound == ceiling.limitedBy() ? " *" : ""),
                    pool.published() + " (" + pool.publishedForAll() + ")"));
        }
        return TextColumns.aligned(rows) + "\n\n" + LEGEND;
    }

    /** A pool has at least one worker, even where there is no room for it. */
    public static List<String> warnings(List<SizedPool> pools) {
        return pools.stream()
                .filter(pool -> pool.ceiling().limitedBy() != Bound.QUEUE
                        && pool.ceiling().workers() < 0.999)
                .map(pool -> "one worker of " + Explanations.quoted(pool.name()) + " needs more "
                        + pool.ceiling().limitedBy().label() + " than the pool's share of 85% of the server.")
                .toList();
    }

    private static List<String> row(
            String name, String workers, String limit, Function<Bound, String> term, String published) {
        return Stream.of(
                        Stream.of(name, workers, limit),
                        Stream.of(Bound.values()).map(term),
                        Stream.of(published))
                .flatMap(Function.identity())
                .toList();
    }

    /** Cut off and not rounded, so that 16.999 does not read as 17 beside 16 workers. */
    private static String term(double workers) {
        return Double.isFinite(workers) ? Explanations.number(Math.floor(workers * 100 + 1e-6) / 100) : "-";
    }
}
