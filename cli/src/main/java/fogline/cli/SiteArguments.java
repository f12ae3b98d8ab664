package fogline.cli;

import fogline.api.data.Names;
import fogline.cluster.client.SiteAddress;
import fogline.cluster.client.SiteClient;
import fogline.cluster.client.Token;
import fogline.engine.yaml.Passwords;
import fogline.engine.yaml.Variables;
import fogline.planner.plan.PlanIndex;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;

/** The sites that a command was told to talk to. */
final class SiteArguments {
    private static final String URL_VARIABLE = "FOGLINE_URL";
    private static final String USUAL = "Default: " + URL_VARIABLE + ", or http://127.0.0.1:8080.";

    static final Option TO = Arguments.valued("to", "URL", "Any node of the site. " + USUAL);
    static final Option TO_EACH =
            Arguments.valued("to", "[SITE=]URL", "Any node of the site, or of a plan's SITE. " + USUAL);
    static final Option FROM = Arguments.valued("from", "URL", "Any node of the site that has the flow. " + USUAL);

    static final Option TO_DEPLOYED = Arguments.valued(
            "to",
            "URL",
            "Any node of the site that it is deployed to. Default, if FLOW is no file: " + URL_VARIABLE + ".");

    private static final String NAMED = "[^/=]+=.*";

    private SiteArguments() {}

    static SiteClient client(Arguments arguments, Option option) {
        Optional<String> named =
                arguments.all(option).stream().filter(url -> url.matches(NAMED)).findFirst();
        if (named.isPresent()) {
            throw arguments.wrong("--" + option.getLongOpt() + " SITE=URL goes with a plan.");
        }
        return connect(arguments, usual(arguments, option).orElse("127.0.0.1"), Token.VARIABLE);
    }

    /** The site of each micro-flow: as {@code --to SITE=URL} says, or else the plan, or else a plain {@code --to}. */
    static Function<PlanIndex.MicroFlow, SiteClient> forPlan(Arguments arguments, List<PlanIndex.MicroFlow> flows) {
        List<String> sites =
                flows.stream().map(PlanIndex.MicroFlow::site).distinct().toList();
        Map<String, String> urls = new HashMap<>();
        for (String named : arguments.all(TO_EACH).stream()
                .filter(url -> url.matches(NAMED))
                .toList()) {
            String[] parts = named.split("=", 2);
            if (!sites.contains(parts[0])) {
                throw arguments.wrong(
                        "--to: the plan runs nothing at \"" + parts[0] + "\". " + Names.hint(parts[0], sites));
            }
            urls.put(parts[0], parts[1]);
        }
        Variables variables = new Variables(FlowArguments.variables(arguments), System.getenv());
        Map<String, SiteClient> clients = new HashMap<>();
        return flow -> {
            String url = Optional.ofNullable(urls.get(flow.site()))
                    .or(() -> flow.address()
                            .map(address -> variables.fill(address, name -> {}).text()))
                    .or(() -> usual(arguments, TO_EACH))
                    .orElseThrow(() -> arguments.wrong("the site \"" + flow.site() + "\" has no address. Pass --to "
                            + ShellWords.quoted(flow.site())
                            + "=URL, or --to URL for all such sites, or give it an \"address\" and plan again."));
            String own =
                    Token.VARIABLE + "_" + flow.site().toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
            String variable = System.getenv(own) == null ? Token.VARIABLE : own;
            return clients.computeIfAbsent(variable + " " + url, unused -> connect(arguments, url, variable));
        };
    }

    /** Whether a command that also knows the flows of {@code run} is meant for a site. */
    static boolean isMeant(Arguments arguments) {
        return arguments.has(TO_DEPLOYED)
                || (usual(arguments, TO_DEPLOYED).isPresent()
                        && !arguments.operand(0).matches("(?i).*\\.ya?ml")
                        && !Files.isRegularFile(Path.of(arguments.operand(0))));
    }

    static SiteAddress address(Arguments arguments, String url) {
        try {
            return SiteAddress.parse(url);
        } catch (IllegalArgumentException e) {
            throw arguments.wrong(Passwords.masked(url) + ": " + e.getMessage());
        }
    }

    /** Empty if the variable is not set. */
    static String token(Arguments arguments, String variable) {
        String given = System.getenv().getOrDefault(variable, "");
        try {
            return given.isBlank() ? "" : Token.of(given);
        } catch (IllegalArgumentException e) {
            throw arguments.wrong(variable + ": " + e.getMessage());
        }
    }

    private static Optional<String> usual(Arguments arguments, Option option) {
        return arguments.all(option).stream()
                .filter(url -> !url.matches(NAMED))
                .reduce((first, second) -> second)
                .or(() -> Optional.ofNullable(System.getenv(URL_VARIABLE)).filter(url -> !url.isBlank()));
    }

    private static SiteClient connect(Arguments arguments, String url, String tokenVariable) {
        SiteClient site = new SiteClient(address(arguments, url), token(arguments, tokenVariable));
        site.awaitNode(System.err::println);
        return site;
    }
}
