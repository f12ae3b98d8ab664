package fogline.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.hazelcast.config.Config;
import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.jet.config.JobConfig;
import com.hazelcast.jet.config.ProcessingGuarantee;
import com.hazelcast.jet.pipeline.Pipeline;
import com.hazelcast.jet.pipeline.Sinks;
import fogline.bench.data.Workload;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/**
 * A long-lived member of a Jet cluster, which runs the workloads exactly once, with a snapshot each second. Its arguments
 * are its port, and that of the first member. It takes a task from each line of its input, with tabs between the
 * parts, and prints a line when it has joined and after each job.
 */
public final class JetMember {
    private static final long SNAPSHOT_MILLIS = 1_000;
    private static final long STRIPE_BYTES = 16 << 20;

    /** Each adds to the cost of a snapshot, and two members need few. */
    private static final String PARTITIONS = "31";

    private JetMember() {}

    public static void main(String[] arguments) throws IOException {
        HazelcastInstance member = start(Integer.parseInt(arguments[0]), Integer.parseInt(arguments[1]));
        BufferedReader tasks = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try {
            System.out.println(member.getCluster().getMembers().size());
            for (String line = tasks.readLine(); line != null; line = tasks.readLine()) {
                submit(member, Task.of(line.split("\t", -1)), STRIPE_BYTES, SNAPSHOT_MILLIS)
                        .join();
                System.out.println("done");
            }
        } finally {
            member.getLifecycleService().terminate();
        }
    }

    static HazelcastInstance start(int port, int firstPort) {
        Config config = JetPeer.config(Runtime.getRuntime().availableProcessors());
        config.setClusterName("bench-" + firstPort);
        config.setProperty("hazelcast.partition.count", PARTITIONS);
        config.getNetworkConfig().setPort(port).setPortAutoIncrement(false);
        config.getNetworkConfig()
                .getJoin()
                .getTcpIpConfig()
                .setEnabled(true)
                .addMember(JetPeer.LOOPBACK + ":" + firstPort);
        JetCodecs.addTo(config.getSerializationConfig());
        return Hazelcast.newHazelcastInstance(config);
    }

    static com.hazelcast.jet.Job submit(HazelcastInstance member, Task task, long stripeBytes, long snapshotMillis) {
        // Two readers would lose each device's order.
        boolean alone = task.workload() == Workload.CHANGE;
        int readers = alone ? 1 : Runtime.getRuntime().availableProcessors();
        int lanes = alone ? 1 : readers * member.getCluster().getMembers().size();
        Pipeline pipeline = Pipeline.create();
        JetPeer.lines(task, pipeline.readFrom(StripeReader.source(task, lanes, readers, stripeBytes)))
                .writeTo(Sinks.filesBuilder(task.outputFolder())
                        .exactlyOnce(true)
                        .build());
        return member.getJet()
                .newJob(
                        pipeline,
                        new JobConfig()
                                .setProcessingGuarantee(ProcessingGuarantee.EXACTLY_ONCE)
                                .setSnapshotIntervalMillis(snapshotMillis)
                                .setSuspendOnFailure(false)
                                .setMetricsEnabled(false));
    }
}
