package fogline.api.io;

import fogline.api.option.Declaration;
import fogline.api.option.Scalar;
import fogline.api.step.Input;
import java.util.List;
import java.util.Optional;

/** A kind of URI in {@code read} and {@code write}. Implementations are found by {@link java.util.ServiceLoader}. */
public interface Connector {
    /** The URI schemes that it serves. A path has the scheme {@code file}. */
    List<String> schemes();

    /** Its name, and the options that it adds to {@code read}; empty if it cannot read. */
    Optional<Declaration> reading();

    /** Its name, and the options that it adds to {@code write}; empty if it cannot write. */
    Optional<Declaration> writing();

    /** The name of the format for this URI where the flow gives none; empty if the connector uses no formats. */
    default Optional<String> defaultFormat(Scalar uri, List<Format> known) {
        return Optional.of("json");
    }

    /** Checks a source, and opens nothing. Only called if there is a {@link #reading}. */
    SourcePlan source(Endpoint endpoint, List<DeclaredField> fields);

    /** Checks a sink, and opens nothing. Only called if there is a {@link #writing}. */
    SinkPlan sink(Endpoint endpoint, Input input);
}
