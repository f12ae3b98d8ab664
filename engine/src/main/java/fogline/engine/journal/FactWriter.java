package fogline.engine.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Runs;
import fogline.engine.value.ByteSink;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.PrimitiveIterator;

/** Writes facts in the {@link JournalFormat}. One writer serves from a heading up to the next. */
final class FactWriter {
    private static final Fact.Start NO_START = new Fact.Start(0, 0, "", "", "");

    private final ByteSink out;
    private final Map<String, Integer> names = new HashMap<>();
    private Fact.Start start = NO_START;
    private long time;
    private long run;
    private long token;

    FactWriter(ByteSink out) {
        this.out = out;
    }

    void write(long micros, Fact fact) {
        if (fact instanceof Fact.Succeeded succeeded) {
            open(JournalFormat.SUCCEEDED, micros)
                    .number(succeeded.micros())
                    .name(succeeded.step())
                    .number(succeeded.number())
                    .runs(succeeded.runs());
        } else if (fact instanceof Fact.StartedOnLines started) {
            open(JournalFormat.STARTED_ON_LINES, micros).lines(started);
        } else if (fact instanceof Fact.Began began) {
            open(JournalFormat.BEGAN, micros)
                    .name(began.step())
                    .signed(began.token() - token)
                    .number(began.number())
                    .runs(began.runs());
            token = began.token();
        } else if (fact instanceof Fact.Ended ended) {
            open(JournalFormat.ENDED, micros)
                    .signed(token - ended.token())
                    .number(ended.result().ordinal())
                    .text(ended.reason());
        } else if (fact instanceof Fact.Arrived arrived) {
            open(JournalFormat.ARRIVED, micros)
                    .name(arrived.step())
                    .number(arrived.queue().ordinal())
                    .number(arrived.rows());
            Runs runs = arrived.runs();
            number(runs == null ? 0 : 1);
            if (runs != null) {
                rows(runs);
            }
        } else if (fact instanceof Fact.Left left) {
            open(JournalFormat.LEFT, micros)
                    .name(left.step())
                    .name(left.branch())
                    .rows(left.runs());
        } else if (fact instanceof Fact.Started started) {
            open(JournalFormat.STARTED, micros)
                    .name(started.step())
                    .number(started.starts().size());
            started.starts().forEach(this::start);
        } else if (fact instanceof Fact.Rejected rejected) {
            open(JournalFormat.REJECTED, micros)
                    .name(rejected.step())
                    .runs(rejected.runs())
                    .text(rejected.reason());
        } else if (fact instanceof Fact.Cut cut) {
            open(JournalFormat.CUT, micros)
                    .number(cut.number())
                    .number(cut.queued().size());
            cut.queued().forEach((step, count) -> name(step).number(count));
            number(cut.kept().size());
            cut.kept().forEach(kept -> name(kept.step()).runs(kept.added()).runs(kept.released()));
        } else if (fact instanceof Fact.Heading heading) {
            open(JournalFormat.HEADING, micros)
                    .number(heading.line())
                    .number(heading.aside() ? 1 : 0)
                    .number(heading.cut())
                    .number(heading.nextRun());
        } else if (fact instanceof Fact.Resumed resumed) {
            open(JournalFormat.RESUMED, micros)
                    .number(resumed.cut())
                    .number(resumed.restored().size());
            resumed.restored().forEach(this::name);
        } else {
            open(JournalFormat.COMMITTED, micros);
        }
    }

    private FactWriter open(int kind, long micros) {
        out.put(kind);
        signed(micros - time);
        time = micros;
        return this;
    }

    private void start(Fact.Start next) {
        signed(next.run() - run).number(Integer.toUnsignedLong(next.checksum()));
        edit(start.name(), next.name()).name(next.cause()).edit(start.place(), next.place());
        run = next.run();
        start = next;
    }

    private void lines(Fact.StartedOnLines started) {
        long[] lines = started.lines();
        name(started.step()).name(started.stream()).number(started.firstRun()).number(lines.length);
        for (int i = 0; i < lines.length; i++) {
            signed(lines[i] - (i == 0 ? 0 : lines[i - 1]));
        }
        ByteBuffer checksums = ByteBuffer.allocate(Integer.BYTES * lines.length);
        checksums.asIntBuffer().put(started.checksums());
        out.put(checksums.array());
    }

    /** Most rows have one run each, and their starts then need no room. */
    private void rows(Runs runs) {
        int[] starts = runs.starts();
        boolean oneEach = true;
        for (int row = 0; row < starts.length; row++) {
            oneEach &= starts[row] == row;
        }
        runs(runs.numbers()).number(oneEach ? 0 : starts.length);
        for (int row = 1; !oneEach && row < starts.length; row++) {
            number(starts[row] - starts[row - 1]);
        }
    }

    /** As stretches of numbers that count up by one, or are all the same. */
    private FactWriter runs(long[] numbers) {
        number(numbers.length);
        for (int from = 0, to; from < numbers.length; from = to) {
            long stride = from + 1 < numbers.length && numbers[from + 1] == numbers[from] ? 0 : 1;
            to = from + 1;
            while (to < numbers.length && numbers[to] == numbers[to - 1] + stride) {
                to++;
            }
            stretch(numbers[from], to - from, stride);
        }
        return this;
    }

    /** The same form, with no list of them, which could be larger than the heap. */
    private FactWriter runs(RunSet set) {
        number(set.size());
        long first = 0;
        long count = 0;
        for (PrimitiveIterator.OfLong runs = set.all().iterator(); runs.hasNext(); count++) {
            long next = runs.nextLong();
            if (next != first + count) {
                stretch(first, count, 1);
                first = next;
                count = 0;
            }
        }
        return stretch(first, count, 1);
    }

    private FactWriter stretch(long first, long count, long stride) {
        if (count > 0) {
            signed(first - run).number(2 * count + stride);
            run = first + (count - 1) * stride;
        }
        return this;
    }

    /** A text as the length of what it shares with the one before, and the rest. */
    private FactWriter edit(String before, String text) {
        int shared = 0;
        while (shared < Math.min(before.length(), text.length())
                && before.charAt(shared) == text.charAt(shared)
                && !Character.isSurrogate(text.charAt(shared))) {
            shared++;
        }
        return number(shared).text(text.substring(shared));
    }

    private FactWriter name(String name) {
        Integer known = names.get(name);
        if (known != null) {
            return number(known);
        }
        names.put(name, names.size());
        return number(names.size() - 1).text(name);
    }

    private FactWriter text(String text) {
        if (text.isEmpty()) {
            return number(0);
        }
        byte[] bytes = text.getBytes(UTF_8);
        number(bytes.length);
        out.put(bytes);
        return this;
    }

    private FactWriter signed(long value) {
        return number((value << 1) ^ (value >> (Long.SIZE - 1)));
    }

    private FactWriter number(long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            out.put((int) rest | 0x80);
        }
        out.put((int) rest);
        return this;
    }
}
