package fogline.planner.expand;

import fogline.api.option.FlowException;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.yaml.Passwords;
import fogline.engine.yaml.Variables;
import fogline.planner.sites.Resources;
import fogline.planner.sites.Site;
import fogline.planner.sites.Sites;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a site's own values into the steps that run there. A password is left as a variable, for the site's
 * environment to fill.
 */
public final class SiteVariables {
    private static final Pattern SECRET_PARAMETER =
            Pattern.compile("(?i)(key|sig|signature|session|auth|pwd?|pass|code)=(?!\\$\\{\\w+})");
    private static final Pattern ONLY_VARIABLES = Pattern.compile("(\\$\\{\\w+})+");
    private static final String PROBE = "\uE000";

    private final Sites sites;
    private final Map<String, String> given;
    private final Map<String, String> environment = System.getenv();
    private final Set<String> inSecretPlaces = new HashSet<>();

    /** For one flow, with the variables that the command line has given. */
    public SiteVariables(Sites sites, Map<String, String> given, Setting flow) {
        this.sites = sites;
        this.given = given;
        findSecrets("", flow);
    }

    /** Values with which the flow can be checked as a whole: for each variable, that of the first site that has one. */
    public static Map<String, String> ofAnySite(Sites sites, Map<String, String> given) {
        Map<String, String> values = new LinkedHashMap<>();
        sites.all().forEach(site -> site.variables().forEach((name, value) -> values.putIfAbsent(name, value.text())));
        given.forEach(values::putIfAbsent);
        return values;
    }

    /** The variables in a setting, in their order. */
    public static Stream<Variables.Reference> references(Setting setting) {
        if (setting instanceof Setting.Mapping map) {
            return map.entries().stream().flatMap(entry -> references(entry.value()));
        }
        return setting instanceof Setting.Sequence list
                ? list.items().stream().flatMap(SiteVariables::references)
                : Variables.references((Scalar) setting).stream();
    }

    /** The sites that have a value for a setting's variables; none if it uses no variable of any site. */
    BitSet sitesFor(Setting setting) {
        List<Variables.Reference> used = references(setting).toList();
        BitSet found = new BitSet();
        for (int site = 0; site < sites.size() && !used.isEmpty(); site++) {
            Map<String, Scalar> own = sites.get(site).variables();
            found.set(site, used.stream().map(Variables.Reference::name).anyMatch(own::containsKey));
        }
        return found;
    }

    /** A site's own values of a setting's variables. */
    List<Optional<String>> valuesAt(int site, Setting setting) {
        Map<String, Scalar> own = sites.get(site).variables();
        return references(setting)
                .map(each -> Optional.ofNullable(own.get(each.name())).map(Scalar::text))
                .toList();
    }

    /** A value as it is at a site. Where that lacks a variable, it is as the whole flow was checked. */
    String textAt(int site, Scalar value) {
        Map<String, String> values = ofAnySite(sites, given);
        values.putAll(atStart(site));
        return new Variables(values, environment).fill(value, name -> {}).text();
    }

    /** The values that a site's micro-flows are to be started with. */
    public Map<String, String> atStart(int site) {
        Map<String, String> values = new HashMap<>(given);
        sites.get(site).variables().forEach((name, value) -> values.put(name, value.text()));
        return values;
    }

    /** An entry as it is at a site. */
    Named<Setting> at(int site, Named<Setting> entry) {
        return bind(entry, sites.get(site), new Variables(atStart(site), environment));
    }

    /** An entry that belongs to no site. */
    Named<Setting> anywhere(Named<Setting> entry) {
        return bind(entry, new Site("", Optional.empty(), Resources.NONE, Map.of()), new Variables(given, environment));
    }

    private Named<Setting> bind(Named<Setting> entry, Site site, Variables values) {
        return new Named<>(entry.key(), bind(entry.value(), entry.key().folder(), site, values));
    }

    /** @param folder the flow's, since a value that has been filled may have another */
    private Setting bind(Setting setting, Path folder, Site site, Variables values) {
        if (setting instanceof Setting.Mapping map) {
            return new Setting.Mapping(
                    map.entries().stream()
                            .map(entry -> new Named<>(entry.key(), bind(entry.value(), folder, site, values)))
                            .toList(),
                    map.place());
        } else if (setting instanceof Setting.Sequence list) {
            return new Setting.Sequence(
                    list.items().stream()
                            .map(item -> bind(item, folder, site, values))
                            .toList(),
                    list.place());
        }
        Scalar scalar = (Scalar) setting;
        if (!scalar.written().contains("${")) {
            return scalar;
        }
        StringBuilder written = new StringBuilder();
        int done = 0;
        for (Variables.Reference reference : Variables.references(scalar)) {
            Scalar own = site.variables().get(reference.name());
            if (own != null && (!own.text().isEmpty() || reference.fallback().isEmpty())) {
                written.append(scalar.written(), done, reference.start());
                written.append(isSecret(reference.name(), own) ? "${" + reference.name() + "}" : own.written());
                done = reference.end();
            } else if (reference.fallback().isEmpty()) {
                requireValue(scalar, reference, site);
            }
        }
        String text = written.append(scalar.written().substring(done)).toString();
        // As a plain value, a site's "" or "null" would be no value at all.
        boolean plain = scalar.plain() && !new Scalar(text, text, true, folder, scalar.place()).isNull();
        return values.fill(new Scalar(text, text, plain, folder, scalar.place()), name -> {});
    }

    private void requireValue(Scalar scalar, Variables.Reference reference, Site site) {
        String name = reference.name();
        if (!site.name().isEmpty() && !given.containsKey(name) && !environment.containsKey(name)) {
            throw new FlowException(
                    scalar.placeOf(reference.start(), reference.end()),
                    "the variable " + name + " has no value at the site \"" + site.name()
                            + "\". Add it to that site's \"variables\", or give it a default: ${" + name + ":-VALUE}.");
        }
    }

    private boolean isSecret(String name, Scalar value) {
        String written = value.written();
        return !ONLY_VARIABLES.matcher(written).matches()
                && (inSecretPlaces.contains(name)
                        || Passwords.isSecretName(name)
                        || !Passwords.masked(written).equals(written)
                        || SECRET_PARAMETER.matcher(written).find()
                        || written.matches("[^\\s/:@]+:(?!//|\\$\\{\\w+}@)\\S*@.*"));
    }

    private void findSecrets(String key, Setting setting) {
        if (setting instanceof Setting.Mapping map) {
            map.entries().forEach(entry -> findSecrets(entry.name(), entry.value()));
        } else if (setting instanceof Setting.Sequence list) {
            list.items().forEach(item -> findSecrets(key, item));
        } else if (setting instanceof Scalar scalar) {
            for (Variables.Reference reference : Variables.references(scalar)) {
                String probe = scalar.written().substring(0, reference.start())
                        + PROBE
                        + scalar.written().substring(reference.end());
                if (Passwords.isSecretName(key)
                        || SECRET_PARAMETER
                                .matcher(probe)
                                .results()
                                .anyMatch(found -> probe.startsWith(PROBE, found.end()))
                        || !Passwords.masked(probe.replaceAll("\\$\\{[^}]*}", "x"))
                                .contains(PROBE)) {
                    inSecretPlaces.add(reference.name());
                }
            }
        }
    }
}
