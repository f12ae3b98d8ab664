package fogline.cluster.draft;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A flow's text in an editor, and what is asked of it.
 *
 * @param base the flow whose files, variables and passwords it keeps; empty for a new one
 * @param revision what the base was when the draft was taken from it; empty for whatever it is now
 * @param records for a trial: by source, JSON Lines or CSV
 * @param takeSaved whether saved schemes take the place of the base's own files of their names
 */
public record Draft(
        String text,
        String base,
        String revision,
        @JsonSetter(nulls = Nulls.SET) Optional<Edit> edit,
        Map<String, String> records,
        boolean fresh,
        boolean takeSaved) {
    public static Draft of(String text, Map<String, String> records) {
        return new Draft(text, "", "", Optional.empty(), records, false, false);
    }

    /**
     * A change of one step.
     *
     * @param step its name so far; empty for a new one
     * @param values by option; lists and maps as YAML
     */
    public record Edit(
            @JsonSetter(nulls = Nulls.FAIL) Action action,
            String step,
            String name,
            String verb,
            List<String> from,
            Map<String, String> values) {}

    /** What becomes of the step. */
    public enum Action {
        @JsonProperty("put")
        PUT,
        @JsonProperty("remove")
        REMOVE
    }
}
