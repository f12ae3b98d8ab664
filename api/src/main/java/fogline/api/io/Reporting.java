package fogline.api.io;

/** A step's operator that reaches outside the flow, and so has outages to tell of. */
public interface Reporting {
    /** The host calls this once, before anything else. */
    void reportTo(Reporter reporter);
}
