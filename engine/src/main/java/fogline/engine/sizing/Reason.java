package fogline.engine.sizing;

import java.util.Locale;

/** Why a pool has its size. */
public enum Reason {
    FIXED("this size is set, by the flow or by hand"),
    STARTING("it starts small, to see how long an attempt takes"),
    NO_ANSWER_YET("records wait, and the first attempts are slow to finish"),
    GROWING("records wait, and more workers have brought more throughput"),
    TRYING_MORE("records wait, so it tries whether more workers help"),
    TRYING_FEWER("it tries whether fewer workers do as well"),
    LATENCY_CHANGED("latency changed, so it tries whether half the workers do as well"),
    SATURATED("more workers raised latency and hardly any throughput"),
    NEEDED("fewer workers brought less throughput"),
    OVERLOADED("the service said that it is overloaded"),
    TIMED_OUT("attempts timed out"),
    FAILING("attempts failed"),
    CPU("its share of 85% of the cores allows no more"),
    MEMORY("its share of 85% of the memory allows no more"),
    IO("its share of 85% of the I/O allows no more"),
    QUEUE("there is no work for more"),
    MEMORY_SHORT("memory is short");

    private final String text;

    Reason(String text) {
        this.text = text;
    }

    /** For metrics. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** For people. */
    public String text() {
        return text;
    }

    static Reason of(Bound bound) {
        return switch (bound) {
            case CPU -> CPU;
            case MEMORY -> MEMORY;
            case IO -> IO;
            case QUEUE -> QUEUE;
        };
    }

    /** The commonest kind of failure among some attempts. */
    static Reason of(Attempts attempts) {
        if (attempts.failed() > Math.max(attempts.overloaded(), attempts.timedOut())) {
            return FAILING;
        }
        return attempts.timedOut() > attempts.overloaded() ? TIMED_OUT : OVERLOADED;
    }
}
