package fogline.engine.errand;

import fogline.engine.journal.AttemptLog;
import fogline.engine.journal.RunReport;
import fogline.engine.state.PackedInput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings the attempts of another node's pool to the journal, which is with the backlog. */
final class RemoteAttempts {
    private final @Nullable AttemptLog journal;

    /** The journal's token for each of the other node's. */
    private final Map<Long, Long> tokens = new HashMap<>();

    RemoteAttempts(@Nullable AttemptLog journal) {
        this.journal = journal;
    }

    /** The log for the node that makes the attempts. */
    static AttemptLog sendingTo(Consumer<Message> notes) {
        AtomicLong count = new AtomicLong();
        return new AttemptLog() {
            @Override
            public long began(int number, long[] runs, long nanosAgo) {
                long token = count.incrementAndGet();
                notes.accept(out -> {
                    out.writeLong(token);
                    out.writeInt(number);
                    out.writeInt(runs.length);
                    for (long run : runs) {
                        out.writeLong(run);
                    }
                });
                return token;
            }

            @Override
            public void ended(long token, RunReport.Result result, String reason) {
                notes.accept(out -> {
                    out.writeLong(token);
                    out.writeText(result.name());
                    out.writeText(reason);
                });
            }
        };
    }

    /** Reads one note. A token's first is the beginning of its attempt, and its second the end. */
    void hear(PackedInput in) throws IOException {
        long theirs = in.readLong();
        Long ours = tokens.remove(theirs);
        if (ours == null) {
            int number = in.readInt();
            long[] runs = new long[in.readInt()];
            for (int run = 0; run < runs.length; run++) {
                runs[run] = in.readLong();
            }
            tokens.put(theirs, journal == null ? 0 : journal.began(number, runs, 0));
            return;
        }
        RunReport.Result result = RunReport.Result.valueOf(in.readText());
        String reason = in.readText();
        if (journal != null) {
            journal.ended(ours, result, reason);
        }
    }
}
