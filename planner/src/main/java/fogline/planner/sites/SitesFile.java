package fogline.planner.sites;

import fogline.api.data.Names;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.file.FileErrors;
import fogline.engine.text.TextFile;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads and checks a sites file. */
public final class SitesFile {
    private static final int MOST_SITES = 1000;
    private static final int MOST_MEBIBYTES = 32;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]{0,39}");

    private static final Option<Scalar> ADDRESS =
            Option.optional("address", Shapes.SCALAR, "Where its node is reached.");
    private static final Option<Double> CORES = Option.optional(
            "cores",
            Quantities.DECIMAL.where(cores -> cores > 0, "this must be more than zero."),
            "The cores that the flow may use.");
    private static final Option<Long> MEMORY =
            Option.optional("memory", Quantities.SIZE, "The memory that the flow may use.");
    private static final Option<Long> BANDWIDTH =
            Option.optional("bandwidth", Quantities.BANDWIDTH, "What may enter and leave the site, together.");
    private static final Option<Scalar> BROKER = Option.optional(
            "broker",
            Shapes.SCALAR,
            "The URI of a broker that runs here, or the name of the site whose broker it uses.");
    private static final Option<List<Named<Scalar>>> VARIABLES =
            Option.optional("variables", Shapes.mapOf(Shapes.SCALAR), "The values of the flow's variables here.");
    private static final Option<List<Named<Rate>>> RATES =
            Option.optional("rates", Shapes.mapOf(Rate.SHAPE), "What each source gives at a site.");
    private static final Declaration SITE = Declaration.of("a site", "A place where micro-flows can run.")
            .takes(ADDRESS, CORES, MEMORY, BANDWIDTH, BROKER, VARIABLES, RATES);

    private static final Option<List<Named<Options>>> SITES = Option.required(
            "sites",
            Shapes.mapOf(Shapes.group(SITE))
                    .where(sites -> !sites.isEmpty(), "name at least one site.")
                    .where(sites -> sites.size() <= MOST_SITES, "there can be at most " + MOST_SITES + " sites."),
            "The sites, each under its name.");
    private static final Option<Setting> DELAYS = Option.optional(
            "delays",
            new Shape<>("list, or path", Map::of, setting -> setting),
            "A list of [FROM, TO, DELAY], or a CSV matrix.");
    private static final Declaration FILE =
            Declaration.of("a sites file", "Where a flow may run.").takes(SITES, DELAYS, RATES);

    private SitesFile() {}

    /** The text of a sites file, or of its matrix. */
    public static String text(Path file) throws IOException {
        return TextFile.read(file, "a list of sites or delays", MOST_MEBIBYTES);
    }

    /**
     * Checks a sites file, and reads the matrix that it names.
     *
     * @param given the variables of the command line
     * @throws FlowException with the mistakes found
     */
    public static Sites read(Path path, String text, Map<String, String> given) {
        Mistakes mistakes = new Mistakes();
        YamlDocument document = YamlDocument.read(path, text, new Variables(given, System.getenv()), mistakes);
        mistakes.throwIfAny();
        Options options = FILE.read(document.root(), mistakes);
        Optional<Sites> sites = mistakes.attempt(() -> sites(options, document.variables(), mistakes));
        mistakes.throwIfAny();
        return sites.orElseThrow();
    }

    private static Sites sites(Options options, Set<String> variables, Mistakes mistakes) {
        List<Named<Options>> written = options.get(SITES);
        checkNames(written);
        List<Site> sites = written.stream().map(entry -> site(entry, mistakes)).toList();
        List<String> names = sites.stream().map(Site::name).toList();
        Delays delays = options.find(DELAYS)
                .flatMap(setting -> mistakes.attempt(() -> delays(setting, names)))
                .orElseGet(() -> Delays.none(names));
        Map<Integer, Scalar> brokers = new TreeMap<>();
        for (int site = 0; site < written.size(); site++) {
            int position = site;
            written.get(site).value().find(BROKER).ifPresent(broker -> brokers.put(position, broker));
        }
        if (brokers.isEmpty()) {
            mistakes.add(
                    options.place(SITES),
                    "micro-flows meet in Kafka, so some site needs a broker, as in \"broker: kafka://HOST:PORT\".");
        }
        return new Sites(
                sites,
                delays,
                new Brokers(sites, brokers, delays, mistakes),
                options.find(RATES).orElse(List.of()),
                written.stream()
                        .map(site -> site.value().find(RATES).orElse(List.of()))
                        .toList(),
                variables);
    }

    private static Site site(Named<Options> entry, Mistakes mistakes) {
        Options options = entry.value();
        Map<String, Scalar> variables = new LinkedHashMap<>();
        options.find(VARIABLES).orElse(List.of()).forEach(each -> variables.put(each.name(), each.value()));
        options.find(ADDRESS)
                .filter(address -> address.text().contains("@"))
                .ifPresent(address -> mistakes.add(
                        address.place(), "an address is written into the plan, so it takes no user or password."));
        double unlimited = Double.POSITIVE_INFINITY;
        return new Site(
                entry.name(),
                options.find(ADDRESS).map(Scalar::written),
                new Resources(
                        options.find(CORES).orElse(unlimited),
                        options.find(MEMORY).map(Long::doubleValue).orElse(unlimited),
                        options.find(BANDWIDTH)
                                .map(bits -> (double) bits / Byte.SIZE)
                                .orElse(unlimited)),
                variables);
    }

    private static void checkNames(List<Named<Options>> sites) {
        Map<String, Scalar> spellings = new HashMap<>();
        for (Named<Options> site : sites) {
            Scalar first = spellings.putIfAbsent(Names.fold(site.name()), site.key());
            if (!NAME.matcher(site.name()).matches()) {
                throw site.key()
                        .mistake(
                                "a site's name is also that of its file, so it has up to 40 letters, digits, dots, \"-\" and \"_\", and starts with a letter or digit.");
            } else if (first != null) {
                throw site.key()
                        .mistake(site.key() + " differs from " + first + " on line "
                                + first.place().line() + " only in its letter case.");
            }
        }
    }

    private static Delays delays(Setting written, List<String> names) {
        if (written instanceof Setting.Sequence list) {
            return Delays.listed(list, names);
        }
        if (!(written instanceof Scalar path) || path.isNull() || path.text().indexOf('\0') >= 0) {
            throw written.mistake("expected a list such as [[plant, cloud, 40ms]], or the path of a CSV matrix.");
        }
        Path file = path.path();
        try {
            return DelayMatrix.read(file, text(file), names);
        } catch (IOException e) {
            throw path.mistake(FileErrors.describe(FileErrors.naming(file.toString(), e)) + ".");
        }
    }
}
