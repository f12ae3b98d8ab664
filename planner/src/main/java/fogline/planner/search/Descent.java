package fogline.planner.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Improves a layout until no move does. A move takes one unit to another site, alone or with the units before or behind
 * it at its site, so that a cut can jump along a chain; or it takes a whole copy.
 */
final class Descent {
    private static final int MOST_TOGETHER = 16;
    private static final int FEW_SITES = 12;

    private final Workload work;
    private final SiteLayout layout;
    private final Random random;
    private final int[][] choices;

    Descent(Workload work, SiteLayout layout, Random random) {
        this.work = work;
        this.layout = layout;
        this.random = random;
        choices = work.units().stream()
                .map(unit -> unit.allowed().stream().toArray())
                .toArray(int[][]::new);
    }

    /** Looks at these units, and again at those near any that moved. */
    void improve(Collection<Integer> units) {
        Set<Integer> open = new LinkedHashSet<>(units);
        while (!open.isEmpty()) {
            int unit = open.iterator().next();
            open.remove(unit);
            if (choices[unit].length > 1) {
                improve(unit).forEach(moved -> open.addAll(around(moved)));
            }
        }
    }

    /** Makes a move at random, and gives the units that it concerns. */
    Set<Integer> kick(int unit) {
        List<List<Integer>> bundles = bundles(unit);
        int site = choices[unit][random.nextInt(choices[unit].length)];
        Set<Integer> concerned = new LinkedHashSet<>();
        List<Integer> moved = bundles.get(random.nextInt(bundles.size()));
        move(moved, site);
        // Those that were there go first, so that they can make room before the move is undone.
        IntStream.range(0, choices.length)
                .filter(each -> layout.site(each) == site && !moved.contains(each))
                .boxed()
                .collect(Collectors.collectingAndThen(Collectors.toList(), this::few))
                .forEach(concerned::add);
        moved.forEach(each -> concerned.addAll(around(each)));
        return concerned;
    }

    private List<Integer> few(List<Integer> units) {
        List<Integer> shuffled = new ArrayList<>(units);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, Math.min(shuffled.size(), MOST_TOGETHER));
    }

    private List<Integer> improve(int unit) {
        int home = layout.site(unit);
        SiteLayout.Score best = layout.score();
        List<Integer> bestBundle = List.of();
        int bestSite = home;
        Set<Integer> sites = candidates(unit);
        for (List<Integer> bundle : bundles(unit)) {
            for (int site : sites) {
                move(bundle, site);
                if (layout.score().compareTo(best) < 0) {
                    best = layout.score();
                    bestBundle = bundle;
                    bestSite = site;
                }
                move(bundle, home);
            }
        }
        move(bestBundle, bestSite);
        return bestBundle;
    }

    private void move(List<Integer> bundle, int site) {
        bundle.stream()
                .filter(unit -> work.units().get(unit).allowed().get(site))
                .forEach(unit -> layout.move(unit, site));
    }

    /** Among many sites: those of its neighbours and its fellow copies, the cloud, and a few at random. */
    private Set<Integer> candidates(int unit) {
        Set<Integer> sites = new LinkedHashSet<>();
        if (choices[unit].length <= FEW_SITES) {
            Arrays.stream(choices[unit]).forEach(sites::add);
        } else {
            sites.add(work.sites().hub());
            few(around(unit)).forEach(other -> sites.add(layout.site(other)));
            few(fellows(unit)).forEach(other -> sites.add(layout.site(other)));
            random.ints(4, 0, choices[unit].length).forEach(choice -> sites.add(choices[unit][choice]));
        }
        sites.removeIf(site ->
                site == layout.site(unit) || !work.units().get(unit).allowed().get(site));
        return sites;
    }

    private List<List<Integer>> bundles(int unit) {
        List<Integer> copy = fellows(unit).stream()
                .filter(other -> layout.site(other) == layout.site(unit))
                .toList();
        return Stream.of(List.of(unit), chain(unit, true), chain(unit, false), copy)
                .filter(bundle -> !bundle.isEmpty())
                .distinct()
                .toList();
    }

    private List<Integer> fellows(int unit) {
        return layout.group(unit) < 0
                ? List.of()
                : work.copies().get(layout.group(unit)).units();
    }

    private List<Integer> chain(int unit, boolean forward) {
        List<Integer> chain = new ArrayList<>(List.of(unit));
        for (int next = 0; next < chain.size(); next++) {
            neighbours(chain.get(next), forward)
                    .filter(other -> choices[other].length > 1 && layout.site(other) == layout.site(unit))
                    .takeWhile(other -> chain.size() < MOST_TOGETHER)
                    .filter(other -> !chain.contains(other))
                    .forEachOrdered(chain::add);
        }
        return chain;
    }

    private List<Integer> around(int unit) {
        return Stream.of(Stream.of(unit), neighbours(unit, true), neighbours(unit, false))
                .flatMap(each -> each)
                .toList();
    }

    private Stream<Integer> neighbours(int unit, boolean forward) {
        return layout.feeds(unit).stream()
                .filter(feed -> (feed.from() == unit) == forward)
                .flatMap(feed -> forward ? feed.readers().stream().map(Workload.Reader::unit) : Stream.of(feed.from()));
    }
}
