package fogline.engine.state;

/** How many records have come in, gone out and been rejected. */
public record Counts(long read, long written, long rejected) {}
