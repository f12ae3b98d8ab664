package fogline.bench.site;

import fogline.bench.engine.Fogline;
import fogline.planner.sites.Sites;
import fogline.planner.sites.SitesFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A folder of {@code examples} with a flow and a sites file. */
public record Example(Path checkout, String name) {
    public static final List<String> NAMES = List.of("cameras", "sensors");

    Path flow() {
        return checkout.resolve("examples").resolve(name).resolve("flow.yaml");
    }

    Path sitesFile() {
        return flow().resolveSibling("sites.yaml");
    }

    String cloud() throws IOException {
        Sites sites = sites();
        return sites.name(sites.hub());
    }

    List<Network.Uplink> uplinks() throws IOException {
        Sites sites = sites();
        int cloud = sites.hub();
        return IntStream.range(0, sites.size())
                .filter(site -> site != cloud)
                .mapToObj(site -> new Network.Uplink(
                        sites.name(site),
                        delay(sites, site, cloud),
                        delay(sites, cloud, site),
                        sites.get(site).limits().bandwidth()))
                .toList();
    }

    List<String> fogline(String... arguments) {
        return new Fogline(checkout).command(arguments);
    }

    private Sites sites() throws IOException {
        return SitesFile.read(sitesFile(), SitesFile.text(sitesFile()), Map.of());
    }

    private static Duration delay(Sites sites, int from, int to) {
        return Duration.ofNanos(Math.round(1e6 * sites.delays().millis(from, to)));
    }
}
