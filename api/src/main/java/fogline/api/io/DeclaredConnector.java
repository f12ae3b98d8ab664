package fogline.api.io;

import fogline.api.option.Declaration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A connector whose schemes and declarations are given once, as it is made. */
public abstract class DeclaredConnector implements Connector {
    private final List<String> schemes;
    private final @Nullable Declaration reading;
    private final @Nullable Declaration writing;

    /** A direction that it does not serve is null. */
    protected DeclaredConnector(List<String> schemes, @Nullable Declaration reading, @Nullable Declaration writing) {
        this.schemes = schemes;
        this.reading = reading;
        this.writing = writing;
    }

    @Override
    public final List<String> schemes() {
        return schemes;
    }

    @Override
    public final Optional<Declaration> reading() {
        return Optional.ofNullable(reading);
    }

    @Override
    public final Optional<Declaration> writing() {
        return Optional.ofNullable(writing);
    }
}
