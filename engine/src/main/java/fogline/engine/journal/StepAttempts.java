package fogline.engine.journal;

import java.util.concurrent.atomic.AtomicLong;

/** Turns a step's attempts into facts. */
record StepAttempts(String step, AtomicLong tokens, FrameWriter frames) implements AttemptLog {
    @Override
    public long began(int number, long[] runs, long nanosAgo) {
        long token = tokens.incrementAndGet();
        frames.add(
                new Fact.Began(step, token, number, runs),
                nanosAgo / 1000,
                nanosAgo == 0 ? FrameWriter.Haste.NOW : FrameWriter.Haste.LATER);
        return token;
    }

    @Override
    public void succeeded(int number, long[] runs, long nanos) {
        frames.add(new Fact.Succeeded(step, number, runs, nanos / 1000), FrameWriter.Haste.SOON);
    }

    @Override
    public void ended(long token, RunReport.Result result, String reason) {
        frames.add(
                new Fact.Ended(token, result, reason),
                result == RunReport.Result.SUCCEEDED ? FrameWriter.Haste.SOON : FrameWriter.Haste.NOW);
    }
}
