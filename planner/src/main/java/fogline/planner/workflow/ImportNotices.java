package fogline.planner.workflow;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** Words what the user should know about an import. */
final class ImportNotices {
    private static final int EXAMPLES = 3;

    private ImportNotices() {}

    /** One notice with a count and the first few cases, or none if there are no cases. */
    static List<String> about(Collection<String> cases, String subject) {
        if (cases.isEmpty()) {
            return List.of();
        }
        String examples = cases.stream().limit(EXAMPLES).collect(Collectors.joining(", "));
        return List.of(subject + ": " + examples.replaceAll("\\p{Cc}", " ")
                + (cases.size() > EXAMPLES ? " and " + (cases.size() - EXAMPLES) + " more." : "."));
    }
}
