package fogline.cluster.message;

import fogline.api.data.Names;
import fogline.api.option.Mistake;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A call that was not carried out, with its HTTP status and a cause for the user. */
public final class Refused extends RuntimeException {
    public static final int INVALID = 400;
    public static final int NO_TOKEN = 401;
    public static final int UNKNOWN = 404;
    public static final int CONFLICT = 409;
    public static final int TOO_LARGE = 413;
    public static final int MISTAKES = 422;
    public static final int UNAVAILABLE = 503;

    /** The body of the answer. */
    public record Body(String error, List<Mistake> mistakes) {}

    private final int status;
    private final transient List<Mistake> mistakes;

    public Refused(int status, Body body) {
        super(body.error());
        this.status = status;
        this.mistakes = body.mistakes();
    }

    public Refused(int status, String cause) {
        this(status, new Body(cause, List.of()));
    }

    public static Refused invalid(String cause) {
        return new Refused(INVALID, cause);
    }

    public static Refused conflict(String cause) {
        return new Refused(CONFLICT, cause);
    }

    public static Refused unknown(String kind, String name, Collection<String> known) {
        return new Refused(
                UNKNOWN,
                "this site has no " + kind + " \"" + name + "\""
                        + (known.isEmpty() ? "" : ". " + Names.hint(name, known)));
    }

    public static Refused mistakes(List<Mistake> mistakes) {
        return new Refused(
                MISTAKES,
                new Body(mistakes.stream().map(Mistake::toString).collect(Collectors.joining("\n")), mistakes));
    }

    /** The same, with each message passed through {@code masking}. */
    public Refused masked(UnaryOperator<String> masking) {
        return new Refused(
                status,
                new Body(
                        masking.apply(body().error()),
                        mistakes.stream()
                                .map(mistake -> new Mistake(mistake.place(), masking.apply(mistake.message())))
                                .toList()));
    }

    public int status() {
        return status;
    }

    public boolean isOfInvalidInput() {
        return status == INVALID || status == TOO_LARGE || status == MISTAKES;
    }

    public Body body() {
        return new Body(String.valueOf(getMessage()), mistakes);
    }
}
