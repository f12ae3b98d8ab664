package fogline.bench.peer;

import com.hazelcast.config.Config;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.function.FunctionEx;
import com.hazelcast.jet.aggregate.AggregateOperation;
import com.hazelcast.jet.core.Processor;
import com.hazelcast.jet.pipeline.BatchSource;
import com.hazelcast.jet.pipeline.BatchStage;
import com.hazelcast.jet.pipeline.GeneralStage;
import com.hazelcast.jet.pipeline.Pipeline;
import com.hazelcast.jet.pipeline.Sinks;
import com.hazelcast.jet.pipeline.SourceBuilder;
import com.hazelcast.jet.pipeline.WindowDefinition;
import fogline.bench.data.Field;
import java.io.IOException;
import java.util.Map;

/** The workloads as a light job on one embedded Hazelcast member. */
public final class JetPeer {
    static final String LOOPBACK = "127.0.0.1";
    private static final int EVENTS_PER_FILL = 1_024;
    private static final int QUEUE_SIZE = 16_384;

    private JetPeer() {}

    public static void main(String[] arguments) {
        Task task = Task.of(arguments);
        Pipeline pipeline = Pipeline.create();
        lines(task, pipeline.readFrom(source(task))).writeTo(Sinks.files(task.outputFolder()));

        HazelcastInstance member = Hazelcast.newHazelcastInstance(config(task.parallelism()));
        try {
            member.getJet().newLightJob(pipeline).join();
        } finally {
            member.getLifecycleService().terminate();
        }
        System.exit(0);
    }

    static GeneralStage<String> lines(Task task, BatchStage<Event> events) {
        long lag = task.latenessMillis();
        return switch (task.workload()) {
            case SET -> events.map(Lines::alert);
            case LOOKUP -> JetSteps.lookup(events, task.limits());
            case ALARM -> JetSteps.alarm(events);
            case MEDIAN -> JetSteps.median(events);
            case JOIN -> JetSteps.join(events);
            case DEDUPE ->
                events.groupingKey(event -> Map.entry(event.device, event.valve))
                        .distinct()
                        .map(Lines::change);
            case SESSION -> windows(events, lag, Field.DEVICE, event -> event.device, WindowDefinition.session(2_000));
            case FILTER -> events.filter(Event::isAlert).map(Lines::alert);
            case TUMBLE -> windows(events, lag, Field.DEVICE, event -> event.device, WindowDefinition.tumbling(10_000));
            case SLIDE ->
                windows(events, lag, Field.SITE, event -> event.site, WindowDefinition.sliding(60_000, 1_000));
            case CHANGE ->
                events.groupingKey(event -> event.device)
                        .mapStateful(
                                Valve::new, (valve, device, event) -> valve.flips(event) ? Lines.change(event) : null);
        };
    }

    private static GeneralStage<String> windows(
            BatchStage<Event> events, long lag, Field by, FunctionEx<Event, String> key, WindowDefinition shape) {
        return events.addTimestamps(event -> event.time, lag)
                .groupingKey(key)
                .window(shape)
                .aggregate(AggregateOperation.withCreate(Temperatures::new)
                        .<Event>andAccumulate(Temperatures::add)
                        .andCombine(Temperatures::merge)
                        .andExportFinish(running -> new Temperatures().merge(running)))
                .map(window -> Lines.window(window.start(), window.end(), by, window.key(), window.result()));
    }

    private static BatchSource<Event> source(Task task) {
        return SourceBuilder.batch("events", context -> open(task, context))
                .<Event>fillBufferFn(JetPeer::fill)
                .destroyFn(EventReader::close)
                .distributed(task.parallelism())
                .build();
    }

    private static EventReader open(Task task, Processor.Context context) throws IOException {
        return Slice.of(task, context.globalProcessorIndex(), context.totalParallelism())
                .open(task);
    }

    private static void fill(EventReader reader, SourceBuilder.SourceBuffer<Event> buffer) {
        for (int count = 0; count < EVENTS_PER_FILL; count++) {
            Event event = reader.next();
            if (event == null) {
                buffer.close();
                return;
            }
            buffer.add(event);
        }
    }

    static Config config(int threads) {
        Config config = new Config();
        isolate(config);
        config.setProperty("hazelcast.logging.type", "none");
        config.setProperty("hazelcast.health.monitoring.level", "OFF");
        config.setProperty("hazelcast.shutdownhook.enabled", "false");
        config.setProperty("hazelcast.wait.seconds.before.join", "0");
        config.getMetricsConfig().setEnabled(false);
        config.getJetConfig().setEnabled(true).setCooperativeThreadCount(threads);
        config.getJetConfig().getDefaultEdgeConfig().setQueueSize(QUEUE_SIZE);
        return config;
    }

    /** Left alone, a member reports to its vendor, probes cloud metadata addresses and listens on every interface. */
    private static void isolate(Config config) {
        config.setProperty("hazelcast.phone.home.enabled", "false");
        config.setProperty("hazelcast.socket.bind.any", "false");
        config.setProperty("hazelcast.local.localAddress", LOOPBACK);
        config.getNetworkConfig().setPort(0).getInterfaces().setEnabled(true).addInterface(LOOPBACK);
        JoinConfig join = config.getNetworkConfig().getJoin();
        join.getAutoDetectionConfig().setEnabled(false);
        join.getMulticastConfig().setEnabled(false);
    }

    static final class Valve {
        boolean seen;
        boolean open;

        boolean flips(Event event) {
            boolean flipped = seen && open != event.valve;
            seen = true;
            open = event.valve;
            return flipped;
        }
    }
}
