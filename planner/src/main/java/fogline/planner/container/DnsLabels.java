package fogline.planner.container;

import fogline.engine.state.Checksum;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Hands out distinct names that Compose, Kubernetes and DNS all take. */
final class DnsLabels {
    /** Two of them must fit the 52 characters of a StatefulSet's name. */
    private static final int LONGEST = 25;

    private static final int LONGEST_STEM = LONGEST - "-12345678".length();

    private final Set<String> taken;

    DnsLabels(String... reserved) {
        taken = new HashSet<>(List.of(reserved));
    }

    /** A name that has to change gets a checksum, so that it keeps its volume whichever other parts there are. */
    String next(String name) {
        if (name.length() <= LONGEST && name.matches("[a-z]([a-z0-9-]*[a-z0-9])?") && taken.add(name)) {
            return name;
        }
        String stem =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceFirst("^-?(?![-a-z])", "x");
        stem = stem.substring(0, Math.min(stem.length(), LONGEST_STEM)).replaceAll("^-|-$", "");
        for (int sum = (int) Checksum.of(name); ; sum++) {
            String label = stem + "-" + HexFormat.of().toHexDigits(sum);
            if (taken.add(label)) {
                return label;
            }
        }
    }
}
