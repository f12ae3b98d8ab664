package fogline.bench.measure;

/** A run failed or gave a wrong answer, so there is no figure to report. */
public final class BenchFailure extends RuntimeException {
    public BenchFailure(String message) {
        super(message);
    }
}
