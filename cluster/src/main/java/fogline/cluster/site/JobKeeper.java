package fogline.cluster.site;

import fogline.api.option.FlowException;
import fogline.cluster.job.FlowJobs;
import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.cluster.view.Notices;
import fogline.engine.worker.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts and stops jobs until they are as the store says. Every node has one, and that of the oldest does the work. */
final class JobKeeper implements Closeable {
    private static final long ROUND_MILLIS = 500;

    /** A job that ends with no outcome is started again after this long. */
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final ThreadFactory THREADS = Daemons.named("fogline-keeper");

    private record Start(long revision, long time) {}

    private final SiteStore store;
    private final FlowJobs jobs;
    private final Peers peers;
    private final FlowFolders flowFolders;
    private final Notices notices;
    private final Consumer<String> log;
    private final Peers.Topic<String, Boolean> waking;
    private final ScheduledExecutorService rounds = Executors.newSingleThreadScheduledExecutor(THREADS);

    /** A flow that is slow to stop holds up no other. */
    private final ExecutorService helpers = Executors.newCachedThreadPool(THREADS);

    private final Set<String> inHand = ConcurrentHashMap.newKeySet();
    private final Map<String, Start> starts = new ConcurrentHashMap<>();
    private String trouble = "";

    JobKeeper(
            SiteStore store,
            FlowJobs jobs,
            Peers peers,
            FlowFolders flowFolders,
            Notices notices,
            Consumer<String> log) {
        this.store = store;
        this.jobs = jobs;
        this.peers = peers;
        this.flowFolders = flowFolders;
        this.notices = notices;
        this.log = log;
        waking = peers.topic("wake", String.class, Boolean.class, unused -> {
            rounds.execute(this::round);
            return true;
        });
    }

    void start() {
        var unused = rounds.scheduleWithFixedDelay(this::round, 0, ROUND_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Spares a change the wait for the next round. */
    void wake() {
        waking.tell(peers.all().get(0), "");
    }

    static boolean shouldRun(Deployment deployment) {
        return deployment.wanted() == Deployment.Wanted.RUNNING && deployment.outcome() == Deployment.Outcome.NONE;
    }

    @Override
    public void close() {
        rounds.shutdown();
        helpers.shutdown();
    }

    private void round() {
        try {
            Set<String> flows = flowFolders.tidy(store);
            notices.keepOnly(flows);
            starts.keySet().retainAll(flows);
            // A pool on this node may have opened since its size was changed.
            store.deployments().forEach(SitePools::apply);
            if (peers.isOldest()) {
                Map<String, Long> running = jobs.running();
                Map<String, Long> wanted = store.deployments().stream()
                        .filter(JobKeeper::shouldRun)
                        .collect(Collectors.toMap(Deployment::flow, Deployment::revision));
                Stream.concat(running.keySet().stream(), wanted.keySet().stream())
                        .filter(flow -> !Objects.equals(running.get(flow), wanted.get(flow)) && inHand.add(flow))
                        .forEach(flow -> helpers.execute(() -> tend(flow)));
            }
            trouble = "";
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // Anything that escaped would end the rounds for good.
            if (!rounds.isShutdown() && !Troubles.describe(e).equals(trouble)) {
                trouble = Troubles.describe(e);
                log.accept("flows cannot be started or stopped for now: "
                        + notices.masker().message(trouble));
            }
        }
    }

    private void tend(String flow) {
        try {
            // In this order, since a job tells the store of its end before it ends.
            Long running = jobs.running().get(flow);
            Optional<Deployment> wanted = store.deployment(flow).filter(JobKeeper::shouldRun);
            if (running != null && wanted.map(Deployment::revision).equals(Optional.of(running))) {
                return;
            } else if (running != null) {
                jobs.stop(flow);
                wanted = store.deployment(flow).filter(JobKeeper::shouldRun);
            }
            if (wanted.isPresent() && isDue(wanted.get())) {
                start(flow, wanted.get().revision());
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (!rounds.isShutdown()) {
                notices.add(flow, 0, notices.masker().message(Troubles.describe(e)));
            }
        } finally {
            inHand.remove(flow);
        }
    }

    private boolean isDue(Deployment deployment) {
        Start last = starts.get(deployment.flow());
        boolean due = last == null
                || last.revision() != deployment.revision()
                || System.nanoTime() - last.time() > RETRY_NANOS;
        if (due) {
            starts.put(deployment.flow(), new Start(deployment.revision(), System.nanoTime()));
        }
        return due;
    }

    private void start(String flow, long number) throws IOException {
        Revision revision = Revision.read(store, flow, number);
        try {
            jobs.start(
                    flowFolders.checked(flow, revision),
                    number,
                    revision.order().settings().checkpointNanos());
        } catch (FlowException e) {
            new RevisionProgress(
                            store,
                            flow,
                            number,
                            notices,
                            notices.masker(revision.order().flow()),
                            () -> FlowTally.NONE)
                    .cannotOpen("the node " + peers.here() + " cannot run it: " + e.getMessage());
        }
    }
}
