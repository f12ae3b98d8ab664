package fogline.cluster.job;

import com.hazelcast.config.Config;
import com.hazelcast.config.ExecutorConfig;
import com.hazelcast.config.SerializerConfig;
import com.hazelcast.core.HazelcastException;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import com.hazelcast.jet.Job;
import com.hazelcast.jet.config.JobConfig;
import com.hazelcast.jet.config.ProcessingGuarantee;
import com.hazelcast.jet.core.JobNotFoundException;
import com.hazelcast.jet.core.JobStatus;
import com.hazelcast.spi.properties.ClusterProperty;
import fogline.engine.flow.Flow;
import fogline.engine.share.Layout;
import fogline.engine.worker.Daemons;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Starts and stops the Jet jobs of flows. Each member has one, and any may be asked. */
public final class FlowJobs {
    /**
     * A node without a partition gets no work, so a larger site needs more. But checkpoints wait while partitions move, and
     * all of them move when a node comes or goes.
     */
    private static final int PARTITIONS = Integer.getInteger(ClusterProperty.PARTITION_COUNT.getName(), 23);

    /** A request holds its thread until it is answered, and slow steps have many under way. */
    private static final int REQUEST_THREADS = 4096;

    private static final long SCALE_UP_MILLIS = 1_000;
    private static final long STOP_SECONDS = 60;
    private static final long LOOK_MILLIS = 20;

    private final HazelcastInstance member;

    public FlowJobs(HazelcastInstance member, Assignments assignments) {
        this.member = member;
        Executions.of(member).assignments.complete(assignments);
        Restarts.hurry(member);
    }

    /** Call it before the member starts. */
    public static void configure(Config config) {
        // Jet's threads only move envelopes, so one is enough, and it must not spin on a core that the steps need.
        config.getJetConfig().setEnabled(true).setCooperativeThreadCount(1).setScaleUpDelayMillis(SCALE_UP_MILLIS);
        config.setProperty(ClusterProperty.JET_IDLE_COOPERATIVE_MIN_MICROSECONDS.getName(), "250")
                .setProperty(ClusterProperty.JET_IDLE_COOPERATIVE_MAX_MICROSECONDS.getName(), "2000")
                // That is how a new oldest member finds the jobs.
                .setProperty(ClusterProperty.JOB_SCAN_PERIOD.getName(), "500")
                .setProperty(ClusterProperty.JOB_RESULTS_MAX_SIZE.getName(), "16")
                .setProperty(ClusterProperty.PARTITION_COUNT.getName(), String.valueOf(PARTITIONS))
                .addExecutorConfig(new ExecutorConfig(Request.EXECUTOR, REQUEST_THREADS).setStatisticsEnabled(false));
        config.getSerializationConfig()
                .addSerializerConfig(
                        new SerializerConfig().setTypeClass(Addressed.class).setImplementation(new Addressed.Codec()))
                .addSerializerConfig(
                        new SerializerConfig().setTypeClass(Request.class).setImplementation(new Request.Codec()));
    }

    /** Does nothing if this revision runs already. Stop any other first. */
    public void start(Flow flow, long revision, long checkpointNanos) {
        JobName name = new JobName(flow.name(), revision);
        JobConfig config = new JobConfig()
                .setName(name.text())
                .setProcessingGuarantee(ProcessingGuarantee.EXACTLY_ONCE)
                .setSnapshotIntervalMillis(TimeUnit.NANOSECONDS.toMillis(checkpointNanos))
                .setSuspendOnFailure(false)
                .setMetricsEnabled(false);
        member.getJet().newJobIfAbsent(FlowDag.of(name, Layout.of(flow)), config);
    }

    /** Returns once the flow's home has left its state. It takes a last checkpoint, if the flow is running on all nodes. */
    public void stop(String flow) {
        for (Job job : jobsOf(flow)) {
            try {
                if (job.getStatus() == JobStatus.RUNNING && allCanStop(job)) {
                    // That sends a barrier at once.
                    job.suspend();
                    await(() -> job.getStatus() != JobStatus.RUNNING);
                }
            } catch (IllegalStateException | HazelcastException restarting) {
                // The checkpoint before stands.
            }
            cancel(job);
        }
    }

    /** The revision of each flow that has a job in this cluster. */
    public Map<String, Long> running() {
        Map<String, Long> running = new HashMap<>();
        active().forEach(each -> running.merge(each.name().flow(), each.name().revision(), Math::min));
        return running;
    }

    /** This node's shares, by flow. */
    public Map<String, LocalShare> here() {
        Map<String, LocalShare> shares = new HashMap<>();
        for (Execution execution : Executions.of(member).all()) {
            execution.report().ifPresent(share -> shares.put(execution.job.flow(), share));
        }
        return shares;
    }

    /** For a thread that the job's end waits for. */
    static void cancelLater(Job job) {
        Daemons.named("end of job").newThread(() -> cancel(job)).start();
    }

    private static void cancel(Job job) {
        await(() -> {
            try {
                if (!job.getStatus().isTerminal()) {
                    job.cancel();
                }
                return job.getFuture().isDone();
            } catch (HazelcastInstanceNotActiveException | JobNotFoundException gone) {
                return true;
            } catch (IllegalStateException | HazelcastException restarting) {
                return false;
            }
        });
    }

    private List<Job> jobsOf(String flow) {
        return active().filter(each -> each.name().flow().equals(flow))
                .map(Active::job)
                .toList();
    }

    private Stream<Active> active() {
        return member.getJet().getJobs().stream().flatMap(job -> Active.of(job).stream());
    }

    private boolean allCanStop(Job job) {
        boolean all = true;
        for (Future<byte[]> answer : member.getExecutorService(Request.EXECUTOR)
                .submitToAllMembers(Request.toStop(job.getId()))
                .values()) {
            try {
                all &= answer.get(STOP_SECONDS, TimeUnit.SECONDS).length > 0;
            } catch (ExecutionException | TimeoutException e) {
                return false;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
        return all;
    }

    private static void await(BooleanSupplier done) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(STOP_SECONDS);
        while (!done.getAsBoolean()
                && deadline - System.nanoTime() > 0
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOOK_MILLIS));
        }
    }

    /** A flow's job that has not ended. */
    private record Active(JobName name, Job job) {
        static Optional<Active> of(Job job) {
            try {
                return job.getStatus().isTerminal()
                        ? Optional.empty()
                        : JobName.parse(job.getName()).map(name -> new Active(name, job));
            } catch (JobNotFoundException forgotten) {
                // Jet drops the oldest of the jobs that have ended, also just after it has listed them.
                return Optional.empty();
            }
        }
    }
}
