package fogline.engine.runtime;

import fogline.engine.endpoint.Masker;
import fogline.engine.flow.Flow;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Keeps a flow's secrets out of what the user is told of its run.
 *
 * @param variables as {@code --set} gives them
 */
public record Masking(Flow flow, Map<String, String> variables) {
    public Consumer<String> notices(Consumer<String> shown) {
        return notice -> shown.accept(masker().message(notice));
    }

    public RunFailure failure(RunFailure failure) {
        return failure.masked(masker());
    }

    /** Made only when there is something to tell, which spares a small run the time. */
    private Masker masker() {
        return Masker.of(List.of(flow.written()), variables);
    }
}
