package fogline.engine.journal;

import fogline.api.data.Runs;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the journal stores. Each fact has a time beside it. */
sealed interface Fact {
    /**
     * Starts each file and each process's part of one, so that a file can be read without those before it.
     *
     * @param line shared by the processes that resume one another
     * @param aside whether the process runs beside a stopped flow, whose state it leaves alone
     * @param cut the number of the line's latest {@link Cut}
     * @param nextRun no run has had this number or a higher one
     */
    record Heading(long line, boolean aside, long cut, long nextRun) implements Fact {}

    /**
     * A process goes on from a {@link Cut}. What its line did after that cut is undone.
     *
     * @param restored the steps that have their state back
     */
    record Resumed(long cut, List<String> restored) implements Fact {}

    record Started(String step, List<Start> starts) implements Fact {}

    /** A short form of {@link Started}, as which it is read: unnamed events on lines of one stream, with numbers in a row. */
    record StartedOnLines(String step, String stream, long firstRun, long[] lines, int[] checksums) implements Fact {}

    /** The start of a run. Of its record, only a checksum is stored. */
    record Start(long run, int checksum, String name, String cause, String place) {
        /** The same for a record that is read again. */
        long key(String step) {
            return (long) (31 * (31 * step.hashCode() + name.hashCode()) + place.hashCode()) << Integer.SIZE
                    | Integer.toUnsignedLong(checksum);
        }
    }

    /** Where a step puts records, to let them go in the same order. Only an outbox is shared between lines. */
    enum Queue {
        NONE,
        BACKLOG,
        OUTBOX
    }

    record Arrived(
            String step, Queue queue, int rows, @Nullable Runs runs) implements Fact {}

    /** Records leave a step. The branch is empty if it has only one. */
    record Left(String step, String branch, Runs runs) implements Fact {}

    record Rejected(String step, long[] runs, String reason) implements Fact {}

    /** An attempt begins. Its token tells it from the others of this process. */
    record Began(String step, long token, int number, long[] runs) implements Fact {}

    record Ended(long token, RunReport.Result result, String reason) implements Fact {}

    /** A short form of {@link Began} and {@link Ended}, as which it is read: an attempt has just succeeded. */
    record Succeeded(String step, int number, long[] runs, long micros) implements Fact {}

    /**
     * What the steps hold while nothing is on its way between them. A run that none of them holds is over.
     *
     * @param queued how many of its latest arrivals each queue still has, if any
     */
    record Cut(long number, Map<String, Long> queued, List<Kept> kept) implements Fact {}

    /** How the runs in a step's state differ from those at the process's cut before. */
    record Kept(String step, RunSet added, RunSet released) {}

    /** The checkpoint of the latest cut is stored for good. */
    record Committed() implements Fact {}
}
