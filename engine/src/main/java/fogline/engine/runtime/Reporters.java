package fogline.engine.runtime;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.io.Custody;
import fogline.api.io.Reporter;
import fogline.engine.endpoint.Rejects;
import fogline.engine.runtime.StepCondition.Trouble;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The {@link Reporter} of each source and sink of a run. */
final class Reporters {
    private record Offer(String step, List<Reporter.Refusal> refusals, Batch rejects, Runnable taken) {}

    final Scheduler scheduler;
    private final Consumer<String> notices;
    final Custody custody;
    private final Map<String, Map<String, LongSupplier>> gauges = new ConcurrentHashMap<>();

    private final Map<String, Trouble> troubles = new ConcurrentHashMap<>();
    /** Rejects from outside the stream that wait to be let in, and how many batches of them there have been. */
    private final List<Offer> waiting = new ArrayList<>();

    private long offered;
    private long stored;

    volatile boolean givingUp;

    Reporters(Scheduler scheduler, Consumer<String> notices, Custody custody) {
        this.custody = custody;
        this.scheduler = scheduler;
        this.notices = notices;
    }

    Reporter of(String step) {
        return new Reporter() {
            @Override
            public void notice(String message) {
                notices.accept("step \"" + step + "\": " + message);
            }

            @Override
            public void gauge(String name, LongSupplier value) {
                gauges.computeIfAbsent(step, key -> new ConcurrentHashMap<>()).put(name, value);
            }

            @Override
            public void disrupted(String why) {
                troubles.merge(
                        step, new Trouble(why, Instant.now()), (first, latest) -> new Trouble(why, first.since()));
            }

            @Override
            public void recovered() {
                troubles.remove(step);
            }

            @Override
            public void changed() {
                scheduler.monitor.run(() -> {});
            }

            @Override
            public void reject(List<Refusal> refusals) throws IOException {
                reject(refusals, () -> {});
            }

            @Override
            public void reject(List<Refusal> refusals, Runnable taken) throws IOException {
                BatchBuilder rejects = new BatchBuilder(Rejects.SCHEMA);
                refusals.forEach(each -> Rejects.add(rejects, step, each.reason(), each.where(), each.record()));
                store(new Offer(step, refusals, rejects.build(), taken));
            }

            @Override
            public boolean isGivingUp() {
                return givingUp;
            }

            @Override
            public Custody custody() {
                return custody;
            }

            @Override
            public void fail(IOException cause) {
                scheduler.fail(step, cause);
            }
        };
    }

    Map<String, Long> gauges(String step) {
        Map<String, Long> values = new TreeMap<>();
        gauges.getOrDefault(step, Map.of()).forEach((name, value) -> values.put(name, value.getAsLong()));
        return values;
    }

    Optional<Trouble> trouble(String step) {
        return Optional.ofNullable(troubles.get(step));
    }

    boolean hasRejects() {
        return !waiting.isEmpty();
    }

    /** Lets the waiting rejects in, and gives what to run once a checkpoint holds them. The caller holds the monitor. */
    Runnable admit(Inbox rejects, Journaling journaling) {
        for (Offer offer : waiting) {
            rejects.add(0, new Event.Rows(offer.rejects()));
            journaling.refused(offer.step(), offer.refusals());
            offer.taken().run();
        }
        waiting.clear();
        long admitted = offered;
        return () -> scheduler.monitor.run(() -> stored = admitted);
    }

    private void store(Offer rejects) throws IOException {
        scheduler.monitor.enter();
        try {
            waiting.add(rejects);
            long ticket = ++offered;
            scheduler.monitor.await(() -> stored >= ticket || scheduler.isStopped());
            if (stored < ticket) {
                throw new IOException("the run has ended");
            }
        } finally {
            scheduler.monitor.leave();
        }
    }
}
