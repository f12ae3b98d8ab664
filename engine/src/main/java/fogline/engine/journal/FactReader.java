package fogline.engine.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Runs;
import fogline.engine.format.Chunk;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** Reads what a {@link FactWriter} wrote into one file. */
final class FactReader {
    /** Takes facts in order. */
    interface Listener {
        void hear(long micros, Fact fact);
    }

    private static final Fact.Queue[] QUEUES = Fact.Queue.values();
    private static final RunReport.Result[] RESULTS = RunReport.Result.values();

    /** For an attempt that ends with the next fact. No other has it. */
    private static final long PASSING_TOKEN = -1;

    private final ByteBuffer in;
    private final List<String> names = new ArrayList<>();
    private String runName = "";
    private String place = "";
    private long time;
    private long run;
    private long token;

    /** The frames are whole, and have been checked. */
    FactReader(ByteBuffer frames) {
        this.in = frames;
    }

    void readAll(Listener listener) {
        while (in.hasRemaining()) {
            int length = in.getInt();
            in.getInt();
            for (int end = in.position() + length; in.position() < end; ) {
                int kind = in.get();
                if (kind == JournalFormat.HEADING) {
                    names.clear();
                    time = 0;
                    run = 0;
                    token = 0;
                }
                time += signed();
                if (kind == JournalFormat.SUCCEEDED) {
                    listener.hear(time - number(), new Fact.Began(name(), PASSING_TOKEN, count(), runs()));
                    listener.hear(time, new Fact.Ended(PASSING_TOKEN, RunReport.Result.SUCCEEDED, ""));
                } else {
                    listener.hear(time, fact(kind));
                }
            }
        }
    }

    private Fact fact(int kind) {
        return switch (kind) {
            case JournalFormat.HEADING -> new Fact.Heading(number(), number() == 1, number(), number());
            case JournalFormat.RESUMED -> new Fact.Resumed(number(), list(this::name));
            case JournalFormat.STARTED -> new Fact.Started(name(), list(this::start));
            case JournalFormat.STARTED_ON_LINES -> new Fact.Started(name(), lines(name(), number()));
            case JournalFormat.ARRIVED ->
                new Fact.Arrived(name(), QUEUES[count()], count(), number() == 0 ? null : rows());
            case JournalFormat.LEFT -> new Fact.Left(name(), name(), rows());
            case JournalFormat.REJECTED -> new Fact.Rejected(name(), runs(), text());
            case JournalFormat.BEGAN -> new Fact.Began(name(), nextToken(), count(), runs());
            case JournalFormat.ENDED -> new Fact.Ended(token - signed(), RESULTS[count()], text());
            case JournalFormat.CUT ->
                new Fact.Cut(number(), counts(), list(() -> new Fact.Kept(name(), runSet(), runSet())));
            case JournalFormat.COMMITTED -> new Fact.Committed();
            default -> throw new IllegalStateException("the journal holds a fact of the unknown kind " + kind);
        };
    }

    private long nextToken() {
        token += signed();
        return token;
    }

    private Fact.Start start() {
        run += signed();
        int checksum = (int) number();
        runName = edit(runName);
        String cause = name();
        place = edit(place);
        return new Fact.Start(run, checksum, runName, cause, place);
    }

    private List<Fact.Start> lines(String stream, long firstRun) {
        List<Fact.Start> starts = new ArrayList<>();
        long line = 0;
        for (long step : list(this::signed)) {
            line += step;
            starts.add(new Fact.Start(
                    firstRun + starts.size(), in.getInt(), "", Starter.EVENT, Chunk.place(stream, line)));
        }
        return starts;
    }

    private Map<String, Long> counts() {
        Map<String, Long> counts = new HashMap<>();
        for (int left = count(); left > 0; left--) {
            counts.put(name(), number());
        }
        return counts;
    }

    private Runs rows() {
        long[] numbers = runs();
        int[] starts = new int[count()];
        for (int row = 1; row < starts.length; row++) {
            starts[row] = starts[row - 1] + count();
        }
        return starts.length == 0 ? Runs.of(numbers) : new Runs(numbers, starts);
    }

    private long[] runs() {
        LongBuffer numbers = LongBuffer.allocate(count());
        stretches(numbers.capacity(), numbers::put);
        return numbers.array();
    }

    private RunSet runSet() {
        RunSet set = new RunSet();
        stretches(number(), set::add);
        return set;
    }

    private void stretches(long total, LongConsumer runs) {
        for (long left = total; left > 0; ) {
            long first = run + signed();
            long stretch = number();
            for (long i = 0; i < stretch / 2; i++, left--) {
                run = first + i * (stretch % 2);
                runs.accept(run);
            }
        }
    }

    private <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    private String edit(String before) {
        return before.substring(0, count()).concat(text());
    }

    private String name() {
        int index = count();
        if (index == names.size()) {
            names.add(text());
        }
        return names.get(index);
    }

    private String text() {
        int length = count();
        in.position(in.position() + length);
        return length == 0 ? "" : new String(in.array(), in.arrayOffset() + in.position() - length, length, UTF_8);
    }

    private long signed() {
        long folded = number();
        return (folded >>> 1) ^ -(folded & 1);
    }

    private int count() {
        return Math.toIntExact(number());
    }

    private long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
