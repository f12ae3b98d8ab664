package fogline.planner.search;

import fogline.planner.sites.Resources;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Tries every layout where there are few, and otherwise descends from several starts and then from random changes to the
 * best. It counts its work and never looks at a clock, so one workload has one answer.
 */
public final class SiteSearch {
    private static final double FEW_LAYOUTS = 50_000;
    private static final long EFFORT = 600_000;
    private static final long EFFORT_PER_UNIT = 500;

    /**
     * The best layout found, which passes the limits least if none fits.
     *
     * @param used of each site
     * @param proved whether no other is better
     */
    public record Result(List<Integer> siteOfUnit, List<Resources> used, boolean fits, boolean proved) {}

    private final Workload work;
    private final SiteLayout layout;
    private final List<Integer> free;
    private int[] best;
    private SiteLayout.Score bestScore;

    private SiteSearch(Workload work, List<Resources> limits) {
        this.work = work;
        layout = new SiteLayout(work, limits, start(work, false));
        free = IntStream.range(0, work.units().size())
                .filter(unit -> work.units().get(unit).allowed().cardinality() > 1)
                .boxed()
                .toList();
        best = layout.sites();
        bestScore = layout.score();
    }

    public static Result run(Workload work, List<Resources> limits) {
        double layouts = work.units().stream()
                .mapToDouble(unit -> unit.allowed().cardinality())
                .reduce(1, (one, other) -> one * other);
        return run(work, limits, layouts <= FEW_LAYOUTS);
    }

    static Result run(Workload work, List<Resources> limits, boolean tryAll) {
        SiteSearch search = new SiteSearch(work, limits);
        if (tryAll) {
            search.tryAll(0);
        } else {
            search.explore(limits);
        }
        search.restore(search.best);
        return new Result(
                Arrays.stream(search.best).boxed().toList(),
                search.layout.used(),
                search.bestScore.excess() == 0,
                tryAll);
    }

    /** Each unit at the cloud, or else at the site of its first input, as far as it may be. */
    static int[] start(Workload work, boolean nearInput) {
        int[] input = new int[work.units().size()];
        Arrays.fill(input, Integer.MAX_VALUE);
        work.feeds()
                .forEach(feed -> feed.readers()
                        .forEach(reader -> input[reader.unit()] = Math.min(input[reader.unit()], feed.from())));
        int hub = work.sites().hub();
        int[] sites = new int[input.length];
        for (int unit = 0; unit < sites.length; unit++) {
            BitSet allowed = work.units().get(unit).allowed();
            int wanted = nearInput && input[unit] < unit && allowed.get(sites[input[unit]]) ? sites[input[unit]] : hub;
            sites[unit] = allowed.get(wanted) ? wanted : allowed.nextSetBit(0);
        }
        return sites;
    }

    private void tryAll(int position) {
        if (position == free.size()) {
            keepIfBetter();
            return;
        }
        int unit = free.get(position);
        work.units().get(unit).allowed().stream().forEach(site -> {
            layout.move(unit, site);
            tryAll(position + 1);
        });
    }

    private void explore(List<Resources> limits) {
        Random random = new Random(1);
        Descent descent = new Descent(work, layout, random);
        for (boolean nearInput : List.of(false, true)) {
            restore(start(work, nearInput));
            descent.improve(free);
            keepIfBetter();
        }
        restore(best);
        CopyChoice.apply(work, limits, layout);
        descent.improve(free);
        keepIfBetter();
        long end = layout.effort() + EFFORT + EFFORT_PER_UNIT * free.size();
        for (long kicks = 0; !free.isEmpty() && layout.effort() + kicks * (1 + free.size() / 16) < end; kicks++) {
            restore(best);
            Set<Integer> concerned = new LinkedHashSet<>();
            random.ints(1 + random.nextInt(3), 0, free.size())
                    .forEach(choice -> concerned.addAll(descent.kick(free.get(choice))));
            descent.improve(concerned);
            keepIfBetter();
        }
    }

    private void keepIfBetter() {
        if (layout.score().compareTo(bestScore) < 0) {
            best = layout.sites();
            bestScore = layout.score();
        }
    }

    private void restore(int[] sites) {
        free.forEach(unit -> layout.move(unit, sites[unit]));
    }
}
