package fogline.engine.flow;

import fogline.api.data.Names;
import fogline.api.option.Option;
import fogline.api.option.Place;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.state.KeyGroups;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Where a step runs, and how many times.
 *
 * @param at the sites that it names; empty for any
 * @param copiesPlace where {@code copies} is written
 */
public record Siting(List<Scalar> at, OptionalInt copies, Place copiesPlace) {
    /** The variable that names the site of this process. */
    public static final String VARIABLE = "FOGLINE_SITE";

    static final Option<List<Scalar>> AT = Option.optional(
            "at",
            Shapes.listOf(Shapes.SCALAR.named("site").where(site -> !site.text().isBlank(), "a site needs a name."))
                    .where(sites -> !sites.isEmpty(), "name at least one site, or remove \"at\".")
                    .map(Siting::distinct),
            "Its site, or a list. In a [plan](planning.md), a source is read at each of them. A sink writes each"
                    + " site's records at that site, if it lists them all and the steps before it keep the sites apart."
                    + " Otherwise a step runs at any of them that the plan chooses, which is a mistake for a sink with a"
                    + " loopback address, a local file or `-`. `$site` is a source's only site, or else the one that `run --site` names.");

    static final Option<Long> COPIES = Option.optional(
            "copies",
            Quantities.COUNT.where(
                    count -> count <= KeyGroups.COUNT, "there can be at most " + KeyGroups.COUNT + " copies."),
            "How many copies of its micro-flow a plan runs. The records of one key all reach one copy.");

    /** Reads what stands under the name of a checked step. */
    public static Siting of(Setting.Mapping step) {
        Optional<Setting> copies = step.find(COPIES.name());
        return new Siting(
                step.find(AT.name()).map(AT.shape()::read).orElse(List.of()),
                copies.stream()
                        .mapToInt(count -> COPIES.shape().read(count).intValue())
                        .findFirst(),
                copies.orElse(step).place());
    }

    /**
     * What {@code $site} is for a source at these sites.
     *
     * @param here the site of this process
     */
    static Optional<String> site(List<Scalar> at, Optional<String> here) {
        if (at.size() == 1) {
            return Optional.of(at.get(0).text());
        }
        List<String> names = at.stream().map(Scalar::text).toList();
        if (here.isPresent() && !names.isEmpty() && !names.contains(here.get())) {
            throw at.get(0)
                    .mistake("this source is not read at \"" + here.get() + "\", the site that --site or " + VARIABLE
                            + " names. " + Names.hint(here.get(), names));
        }
        return here;
    }

    private static List<Scalar> distinct(List<Scalar> sites) {
        Set<String> seen = new HashSet<>();
        for (Scalar site : sites) {
            if (!seen.add(Names.fold(site.text()))) {
                throw site.mistake("the site " + site + " is listed twice. Remove one.");
            }
        }
        return sites;
    }
}
