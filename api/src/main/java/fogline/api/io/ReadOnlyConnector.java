package fogline.api.io;

import fogline.api.option.Declaration;
import fogline.api.step.Input;
import java.util.List;

/** A connector that has a source and no sink. */
public abstract class ReadOnlyConnector extends DeclaredConnector {
    protected ReadOnlyConnector(List<String> schemes, Declaration reading) {
        super(schemes, reading, null);
    }

    @Override
    public final SinkPlan sink(Endpoint endpoint, Input input) {
        throw new UnsupportedOperationException(schemes().get(0) + " declares no way of writing");
    }
}
