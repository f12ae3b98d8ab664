package fogline.api.option;

import java.util.List;
import java.util.stream.Collectors;

/** Ends the checking of some part of a flow. It holds no mistakes if the cause has been reported already. */
public final class FlowException extends RuntimeException {
    private final List<Mistake> mistakes;

    public FlowException(Place place, String message) {
        this(List.of(new Mistake(place, message)));
    }

    public FlowException(List<Mistake> mistakes) {
        super(mistakes.stream().map(Mistake::toString).collect(Collectors.joining("\n")));
        this.mistakes = List.copyOf(mistakes);
    }

    public static FlowException alreadyReported() {
        return new FlowException(List.of());
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }
}
