package fogline.engine.trigger;

import fogline.api.data.Field;
import fogline.api.data.Values;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes the place of a source for one run by hand. It gives that run's record, if it enters here, and ends. */
public record StandIn(SourcePlan real, Optional<Request> request) implements SourcePlan {
    @Override
    public List<Field> fields() {
        return real.fields();
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public boolean canResume() {
        return false;
    }

    @Override
    public boolean startsRuns() {
        return real.startsRuns();
    }

    /** The real source's input must not be written over, though it is not read now. */
    @Override
    public boolean wouldRead(Path file) {
        return real.wouldRead(file);
    }

    @Override
    public Source open(ReadContext context) {
        Iterator<Request> left = request.stream().iterator();
        return new Source() {
            @Override
            public @Nullable Piece next() {
                return left.hasNext() ? Piece.of(left.next().arriving(Values.now())) : null;
            }

            @Override
            public void close() {}
        };
    }
}
