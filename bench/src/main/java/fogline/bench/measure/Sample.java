package fogline.bench.measure;

/** What one process took: wall-clock time, and resident memory at its highest. */
public record Sample(double seconds, double peakMebibytes) {}
