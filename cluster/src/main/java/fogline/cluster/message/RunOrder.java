package fogline.cluster.message;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A request for one run of a process, by hand.
 *
 * @param step the source at which it enters, if there is a choice
 * @param at the time that a schedule is to fire for
 * @param record for any other source
 */
public record RunOrder(
        String step,
        String at,
        @JsonSetter(nulls = Nulls.SET) @Nullable JsonNode record) {
    /** Part of the refusal of an order that lacks its record, by which a caller knows to look for one. */
    public static final String NEEDS_RECORD = "needs a \"record\"";
}
