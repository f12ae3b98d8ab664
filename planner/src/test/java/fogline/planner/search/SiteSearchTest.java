package fogline.planner.search;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.planner.expand.Expansion;
import fogline.planner.sites.Resources;
import fogline.planner.sites.Site;
import fogline.planner.sites.Sites;
import fogline.planner.sites.SitesFile;
import fogline.planner.traffic.KafkaWire;
import fogline.planner.traffic.Pace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SiteSearchTest {
    private static final int SITES = 4;
    private static final int FREE = 6;

    @Test
    void descentsFindWhatTryingEveryLayoutFinds() {
        int fitting = 0;
        for (int seed = 0; seed < Integer.getInteger("plan.seeds", 8); seed++) {
            Workload work = workload(new Random(seed));
            List<Resources> limits =
                    work.sites().all().stream().map(Site::limits).toList();

            SiteSearch.Result exact = SiteSearch.run(work, limits, true);
            SiteSearch.Result found = SiteSearch.run(work, limits, false);

            assertThat(score(work, limits, found)).as("seed " + seed).isEqualTo(score(work, limits, exact));
            fitting += exact.fits() ? 1 : 0;
        }
        assertThat(fitting).isPositive();
    }

    /** From nothing, so that it owes nothing to the moves. */
    private static SiteLayout.Score score(Workload work, List<Resources> limits, SiteSearch.Result result) {
        return new SiteLayout(
                        work,
                        limits,
                        result.siteOfUnit().stream().mapToInt(site -> site).toArray())
                .score();
    }

    /** Three sources at sites of their own, and a random graph behind them. */
    private static Workload workload(Random random) {
        List<Workload.Unit> units = new ArrayList<>();
        List<Workload.Feed> feeds = new ArrayList<>();
        for (int unit = 0; unit < SITES - 1 + FREE; unit++) {
            BitSet allowed = new BitSet();
            allowed.set(unit < SITES - 1 ? unit : 0, unit < SITES - 1 ? unit + 1 : SITES);
            units.add(new Workload.Unit(allowed, new Resources(random.nextDouble(), 0, 0), Optional.empty()));
            feeds.add(new Workload.Feed(unit, new ArrayList<>()));
            for (int input = 0; unit >= SITES - 1 && input <= random.nextInt(2); input++) {
                double records = 1 + random.nextInt(1000);
                KafkaWire wire = new KafkaWire(new Pace(records, records, 1), 1 + random.nextInt(200), 5, true, true);
                feeds.get(random.nextInt(unit)).readers().add(new Workload.Reader(unit, wire));
            }
        }
        List<Expansion.Copies> copies =
                random.nextBoolean() ? List.of() : List.of(new Expansion.Copies("x", List.of(3, 4, 5), 2));
        return new Workload(sites(random), units, feeds, copies);
    }

    private static Sites sites(Random random) {
        StringBuilder text = new StringBuilder("sites:\n  cloud: {cores: 3, broker: 'kafka://k'}\n");
        StringBuilder delays = new StringBuilder("delays:\n");
        for (int site = 1; site < SITES; site++) {
            text.append("  s%d: {cores: %d, bandwidth: %dMbit}\n"
                    .formatted(site, 1 + random.nextInt(3), 1 + random.nextInt(5)));
            delays.append("  - [s%d, cloud, %d]\n".formatted(site, random.nextInt(50)));
        }
        return SitesFile.read(Path.of("sites.yaml"), text.append(delays).toString(), Map.of());
    }
}
