package fogline.engine.journal;

import fogline.api.data.Runs;
import fogline.engine.journal.RunTrace.Effort;
import fogline.engine.journal.RunTrace.Stay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows the runs of a range of numbers through the journal. */
final class Tracer implements Timeline.Listener {
    private record QueueName(String step, long line) {}

    private record Attempting(Effort effort, List<Stay> stays) {}

    private final long first;
    private final @Nullable RunTrace[] traces;
    private final Set<RunTrace> open = new HashSet<>();
    private final Map<QueueName, Long> arrivals = new HashMap<>();
    private final Map<Long, Attempting> attempting = new HashMap<>();
    private long line;

    Tracer(long first, int count) {
        this.first = first;
        this.traces = new RunTrace[count];
    }

    List<RunTrace> traces() {
        List<RunTrace> found = new ArrayList<>();
        for (RunTrace trace : traces) {
            if (trace != null) {
                found.add(trace);
            }
        }
        return found;
    }

    /** The process that made the attempts under way is gone. */
    void interruptAttempts() {
        attempting.values().forEach(each -> each.effort().result = RunReport.Result.INTERRUPTED);
        attempting.clear();
    }

    @Override
    public void hear(long micros, Fact fact, Fact.Heading heading, Timeline.Standing standing) {
        boolean undone = standing == Timeline.Standing.UNDONE;
        if (heading.line() != line) {
            line = heading.line();
            interruptAttempts();
        }
        // Attempts have happened, whatever became of their results.
        if (fact instanceof Fact.Began began) {
            begin(began, micros, undone);
        } else if (fact instanceof Fact.Ended ended) {
            end(ended, micros, undone);
        } else if (fact instanceof Fact.Started started) {
            started.starts().forEach(start -> start(started.step(), start, micros, undone));
        } else if (fact instanceof Fact.Resumed resumed) {
            resume(Set.copyOf(resumed.restored()), micros, undone);
        } else if (!undone) {
            follow(fact, micros, standing == Timeline.Standing.COMMITTED);
        }
    }

    private void follow(Fact fact, long micros, boolean committed) {
        if (fact instanceof Fact.Arrived arrived) {
            arrive(arrived, micros);
        } else if (fact instanceof Fact.Left left) {
            move(left.runs().numbers(), trace -> {
                Stay stay = trace.at(left.step(), micros);
                stay.out++;
                if (!left.branch().isEmpty()) {
                    stay.branches.add(left.branch());
                }
            });
        } else if (fact instanceof Fact.Rejected rejected) {
            move(rejected.runs(), trace -> trace.fail(rejected.step(), micros, rejected.reason()));
        } else if (fact instanceof Fact.Cut cut) {
            for (Fact.Kept kept : cut.kept()) {
                move(followed(kept.added()), trace -> trace.at(kept.step(), 0).inState = true);
                move(followed(kept.released()), trace -> trace.at(kept.step(), 0).inState = false);
            }
            if (committed) {
                open.forEach(trace -> settle(trace, cut, micros));
                open.removeIf(RunTrace::isOver);
            }
        }
    }

    private void start(String step, Fact.Start start, long micros, boolean undone) {
        long index = start.run() - first;
        if (index >= 0 && index < traces.length) {
            RunTrace trace =
                    Objects.requireNonNullElseGet(traces[(int) index], () -> new RunTrace(line, step, start, micros));
            traces[(int) index] = trace;
            trace.at(step, micros);
            if (!undone) {
                trace.underWay = true;
                open.add(trace);
            }
        }
    }

    private void arrive(Fact.Arrived arrived, long micros) {
        long before = arrivals.merge(queue(arrived.step(), arrived.queue()), (long) arrived.rows(), Long::sum)
                - arrived.rows();
        Runs runs = arrived.runs();
        for (int row = 0; runs != null && row < arrived.rows(); row++) {
            for (int i = runs.starts()[row]; i < runs.starts()[row + 1]; i++) {
                RunTrace trace = moved(runs.numbers()[i]);
                if (trace != null) {
                    Stay stay = trace.at(arrived.step(), micros);
                    stay.in++;
                    stay.queue = arrived.queue();
                    stay.position = before + row + 1;
                }
            }
        }
    }

    private void begin(Fact.Began began, long micros, boolean undone) {
        Effort effort = new Effort(began.number(), micros);
        effort.undone = undone;
        for (long run : began.runs()) {
            RunTrace trace = find(run);
            if (trace != null) {
                Stay stay = trace.at(began.step(), micros);
                stay.attempts.add(effort);
                attempting
                        .computeIfAbsent(began.token(), token -> new Attempting(effort, new ArrayList<>()))
                        .stays()
                        .add(stay);
            }
        }
    }

    private void end(Fact.Ended ended, long micros, boolean undone) {
        Attempting attempt = attempting.remove(ended.token());
        if (attempt != null) {
            attempt.effort().ended = micros;
            attempt.effort().result = ended.result();
            attempt.effort().reason = ended.reason();
            attempt.effort().undone = undone;
            attempt.stays().forEach(stay -> stay.last = Math.max(stay.last, micros));
        }
    }

    private void resume(Set<String> restored, long micros, boolean undone) {
        attempting.values().forEach(each -> each.effort().undone = true);
        interruptAttempts();
        for (RunTrace trace : open) {
            for (Stay stay : trace.line == line && !undone ? trace.stays.values() : List.<Stay>of()) {
                if (stay.waiting && stay.queue != Fact.Queue.OUTBOX && !restored.contains(stay.step)) {
                    trace.fail(stay.step, micros, "its records were dropped with the state of this step");
                }
                // The next cut names all that is in the steps' state.
                stay.inState = false;
            }
        }
    }

    private void settle(RunTrace trace, Fact.Cut cut, long micros) {
        if (trace.line == line ? !trace.underWay : !trace.isOnlyInOutboxes()) {
            return;
        }
        trace.settle();
        for (Stay stay : trace.stays.values()) {
            if (trace.line == line || stay.queue == Fact.Queue.OUTBOX) {
                long gone = arrivals.getOrDefault(queue(stay.step, stay.queue), 0L)
                        - cut.queued().getOrDefault(stay.step, 0L);
                stay.waiting = stay.inState || (stay.queue != Fact.Queue.NONE && stay.position > gone);
                // No fact tells of a delivery, so the last sight of the record stands for it.
                stay.last = stay.waiting && stay.queue == Fact.Queue.OUTBOX ? micros : stay.last;
            }
        }
    }

    private long[] followed(RunSet runs) {
        return runs.between(first, first + traces.length).toArray();
    }

    private void move(long[] runs, Consumer<RunTrace> action) {
        for (long run : runs) {
            RunTrace trace = moved(run);
            if (trace != null) {
                action.accept(trace);
            }
        }
    }

    /** Finds a run that something has happened to, and that the next cut must therefore look at. */
    private @Nullable RunTrace moved(long run) {
        RunTrace trace = find(run);
        if (trace != null && trace.line == line) {
            trace.settled = false;
            open.add(trace);
        }
        return trace;
    }

    private @Nullable RunTrace find(long run) {
        return run >= first && run - first < traces.length ? traces[(int) (run - first)] : null;
    }

    private QueueName queue(String step, Fact.Queue kind) {
        return new QueueName(step, kind == Fact.Queue.OUTBOX ? 0 : line);
    }
}
