package fogline.cluster.parcel;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import fogline.api.data.Names;
import fogline.api.option.Scalar;
import fogline.engine.endpoint.LocalAddress;
import fogline.engine.yaml.Passwords;
import fogline.engine.yaml.Variables;
import fogline.planner.files.FileUse;
import fogline.planner.files.Verb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * What ties a flow to the site that it leaves. Another site takes it only if its sources and sinks will be the same there.
 *
 * @param machines those of that site's nodes
 * @param files by whole path, the step of each file or folder that stays behind
 * @param addresses by step, a digest of the URI of each source and sink that the node's environment has a part in
 * @param stopped whether it was stopped there, and so is not to start
 */
public record Provenance(
        @JsonSetter(nulls = Nulls.FAIL) Base base,
        List<String> machines,
        Map<String, String> files,
        Map<String, String> addresses,
        boolean stopped) {
    /** Leaves out what depends on the {@code chosen} variables, which are given new values on purpose. */
    public static Provenance of(ParcelLayout layout, Base base, List<String> machines, Set<String> chosen) {
        Map<String, String> files = new TreeMap<>();
        for (FileUse use : layout.staying()) {
            Path file = layout.resolve(use, use.path().text());
            Path folder = layout.resolve(use, use.path().folder());
            if (!isChosen(use.value(), chosen) && Files.exists(folder)) {
                files.put((Files.exists(file) ? file : folder).toString(), use.step());
            }
        }
        return new Provenance(base, machines, files, addresses(layout, chosen), false);
    }

    public Provenance leftStopped() {
        return new Provenance(base, machines, files, addresses, true);
    }

    /**
     * Why the flow cannot go on as it is laid out here, if it cannot.
     *
     * @param here the machines of this site
     * @param isSeen whether all of its nodes see a path
     */
    public Optional<String> obstacle(ParcelLayout layout, List<String> here, Predicate<String> isSeen) {
        Map<String, String> now = addresses(layout, Set.of());
        for (Map.Entry<String, String> address : addresses.entrySet()) {
            if (!address.getValue().equals(now.get(address.getKey()))) {
                return Optional.of("the environment here gives step \"" + address.getKey()
                        + "\" another URI. Say which is meant with --set");
            }
        }
        for (Verb verb : machines.containsAll(here) ? List.<Verb>of() : Verb.in(layout.settings())) {
            Optional<Scalar> uri =
                    verb.isEndpoint() && addresses.containsKey(verb.step()) ? verb.uri() : Optional.empty();
            if (uri.filter(value -> Names.fold(value.text()).startsWith("listen://"))
                    .isPresent()) {
                return Optional.of(
                        "step \"" + verb.step()
                                + "\" listens on the machine that the flow leaves, and its senders would not follow. Put it in a micro-flow of its own, which stays");
            } else if (uri.filter(value -> LocalAddress.isIn(value.text())).isPresent()) {
                return Optional.of("step \"" + verb.step() + "\" uses " + uri.get()
                        + ", which from here is another server. Give it an address that both sites can reach");
            }
        }
        return files.entrySet().stream()
                .filter(file -> !isSeen.test(file.getKey()))
                .findFirst()
                .map(
                        file -> "step \"" + file.getValue() + "\" uses " + file.getKey()
                                + ", which this site does not see. Share that folder, or put the step in a micro-flow of its own, which stays");
    }

    /** A link is left out if a variable names its broker, which each site may know by another address. Its numbers show a wrong one. */
    private static Map<String, String> addresses(ParcelLayout layout, Set<String> chosen) {
        Map<String, String> addresses = new TreeMap<>();
        for (Verb verb : Verb.in(layout.settings())) {
            verb.uri()
                    .filter(uri -> verb.isEndpoint() && !isChosen(uri, chosen))
                    .ifPresent(uri -> addresses.put(
                            verb.step(),
                            verb.isLink()
                                    ? ""
                                    : Digest.of(Passwords.masked(uri.text()).replaceAll("\\*+", "*"))));
        }
        return addresses;
    }

    private static boolean isChosen(Scalar value, Set<String> chosen) {
        return Variables.references(value).stream().anyMatch(variable -> chosen.contains(variable.name()));
    }
}
