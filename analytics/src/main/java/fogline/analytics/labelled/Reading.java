package fogline.analytics.labelled;

import java.nio.charset.Charset;
import java.util.Optional;

/**
 * What the user says about labelled files. The rest is worked out.
 *
 * @param text the name or number of the texts' column
 * @param label the same for the labels
 */
public record Reading(Optional<String> text, Optional<String> label, Optional<Charset> encoding) {}
