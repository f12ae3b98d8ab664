package fogline.planner.search;

import fogline.planner.sites.Resources;
import fogline.planner.traffic.Forecast;
import fogline.planner.traffic.KafkaWire;
import fogline.planner.traffic.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A site for each unit, with a score that follows each move. All sums are of whole numbers, so undoing a move is exact. */
final class SiteLayout {
    /** Less is better, and no saving makes up for a limit that is passed. */
    record Score(long excess, long cost) implements Comparable<Score> {
        private static final Comparator<Score> ORDER =
                Comparator.comparingLong(Score::excess).thenComparingLong(Score::cost);

        @Override
        public int compareTo(Score other) {
            return ORDER.compare(this, other);
        }
    }

    private static final double MILLION = 1e6;
    private static final long WRONG_COPIES = 1L << 44;
    private static final double MOST_EXCESS = 1e12;

    private final Workload work;
    private final List<Resources> limits;
    private final int hub;
    private final int[] siteOf;
    private final List<List<Workload.Feed>> touching = new ArrayList<>();
    private final int[] groupOf;
    private final int[][] copiesAt;
    private final int[] sitesOfGroup;
    private final int[] unitsAt;
    private final Resources[] used;
    private final long[] excessAt;
    private long excess;
    private long cost;
    private long effort;

    SiteLayout(Workload work, List<Resources> limits, int[] start) {
        this.work = work;
        this.limits = limits.stream()
                .map(each -> new Resources(each.cores() * MILLION, each.memory(), each.bandwidth()))
                .toList();
        hub = work.sites().hub();
        siteOf = start.clone();
        groupOf = new int[siteOf.length];
        Arrays.fill(groupOf, -1);
        copiesAt = new int[work.copies().size()][limits.size()];
        sitesOfGroup = new int[copiesAt.length];
        for (int group = 0; group < copiesAt.length; group++) {
            for (int unit : work.copies().get(group).units()) {
                groupOf[unit] = group;
            }
            excess += wrongCopies(group);
        }
        unitsAt = new int[limits.size()];
        used = new Resources[limits.size()];
        Arrays.fill(used, Resources.NONE);
        excessAt = new long[limits.size()];
        work.units().forEach(unit -> touching.add(new ArrayList<>()));
        for (Workload.Feed feed : work.feeds()) {
            touching.get(feed.from()).add(feed);
            feed.readers().stream()
                    .map(Workload.Reader::unit)
                    .distinct()
                    .forEach(unit -> touching.get(unit).add(feed));
            count(feed, 1);
        }
        for (int unit = 0; unit < siteOf.length; unit++) {
            count(unit, 1);
        }
    }

    Score score() {
        return new Score(excess, cost);
    }

    int site(int unit) {
        return siteOf[unit];
    }

    int[] sites() {
        return siteOf.clone();
    }

    List<Resources> used() {
        return Arrays.stream(used)
                .map(each -> new Resources(each.cores() / MILLION, each.memory(), each.bandwidth()))
                .toList();
    }

    /** The streams that a unit reads or gives. */
    List<Workload.Feed> feeds(int unit) {
        return touching.get(unit);
    }

    /** Its position among the workload's copies, or -1. */
    int group(int unit) {
        return groupOf[unit];
    }

    /** A count of the work that moves have taken. */
    long effort() {
        return effort;
    }

    void move(int unit, int site) {
        if (siteOf[unit] != site) {
            touching.get(unit).forEach(feed -> count(feed, -1));
            count(unit, -1);
            siteOf[unit] = site;
            count(unit, 1);
            touching.get(unit).forEach(feed -> count(feed, 1));
        }
    }

    private void count(int unit, int sign) {
        int site = siteOf[unit];
        add(site, work.units().get(unit).need(), sign);
        if (changesPresence(unitsAt, site, sign)) {
            add(site, Forecast.PROCESS, sign);
        }
        // Among equals, work is better off in the cloud.
        cost += site == hub ? 0 : sign;
        int group = groupOf[unit];
        if (group >= 0 && changesPresence(copiesAt[group], site, sign)) {
            excess -= wrongCopies(group);
            sitesOfGroup[group] += sign;
            excess += wrongCopies(group);
        }
    }

    private void count(Workload.Feed feed, int sign) {
        List<Workload.Reader> readers = feed.readers();
        Map<Integer, KafkaWire> widest = new HashMap<>();
        for (Workload.Reader reader : readers) {
            if (siteOf[reader.unit()] != siteOf[feed.from()] || areApart(feed.from(), reader.unit())) {
                widest.merge(
                        siteOf[reader.unit()],
                        reader.wire(),
                        (one, other) -> one.recordBytes() >= other.recordBytes() ? one : other);
            }
        }
        effort += readers.size();
        widest.forEach((site, wire) -> {
            Route route = Route.of(wire, siteOf[feed.from()], site, work.sites());
            route.charge((at, share) -> add(at, share, sign));
            cost += sign * (1 + (long) Math.min(route.cost(work.sites().delays()), 1e15));
        });
    }

    private boolean areApart(int one, int other) {
        Optional<String> first = work.units().get(one).process();
        Optional<String> second = work.units().get(other).process();
        return first.isPresent() && second.isPresent() && !first.equals(second);
    }

    private void add(int site, Resources share, int sign) {
        Resources whole = new Resources(
                Math.ceil(share.cores() * MILLION), Math.ceil(share.memory()), Math.ceil(share.bandwidth()));
        used[site] = used[site].plus(whole.times(sign));
        excess -= excessAt[site];
        excessAt[site] = (long) Math.ceil(Math.min(MOST_EXCESS, MILLION * used[site].excessOver(limits.get(site))));
        excess += excessAt[site];
    }

    private long wrongCopies(int group) {
        return WRONG_COPIES
                * Math.abs(sitesOfGroup[group] - work.copies().get(group).sites());
    }

    private static boolean changesPresence(int[] counts, int site, int sign) {
        counts[site] += sign;
        return counts[site] == (sign > 0 ? 1 : 0);
    }
}
