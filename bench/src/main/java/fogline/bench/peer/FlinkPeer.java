package fogline.bench.peer;

import fogline.bench.data.Workload;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFilterFunction;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.streaming.api.functions.sink.filesystem.bucketassigners.BasePathBucketAssigner;
import org.apache.flink.util.Collector;

/** The workloads on Flink's DataStream API, in its local environment. */
public final class FlinkPeer {
    private FlinkPeer() {}

    public static void main(String[] arguments) throws Exception {
        Task task = Task.of(arguments);
        var environment = StreamExecutionEnvironment.createLocalEnvironment(task.parallelism(), config());
        DataStream<Event> events = environment.fromSource(FlinkFormat.source(task), time(task), "events");
        Path folder = Path.fromLocalFile(new File(task.outputFolder()));
        lines(task.workload(), events)
                .sinkTo(FileSink.forRowFormat(folder, new SimpleStringEncoder<String>())
                        .withBucketAssigner(new BasePathBucketAssigner<>())
                        .build());
        environment.execute();
        System.exit(0);
    }

    private static WatermarkStrategy<Event> time(Task task) {
        return switch (task.workload()) {
            case TUMBLE, SLIDE, JOIN ->
                WatermarkStrategy.<Event>forBoundedOutOfOrderness(Duration.ofMillis(task.latenessMillis()))
                        .withTimestampAssigner((event, previous) -> event.time);
            default -> WatermarkStrategy.noWatermarks();
        };
    }

    private static DataStream<String> lines(Workload workload, DataStream<Event> events) {
        return switch (workload) {
            case FILTER -> events.filter(Event::isAlert).map(Lines::alert);
            case TUMBLE -> FlinkWindows.tumble(keyed(events, event -> event.device));
            case SLIDE ->
                FlinkWindows.slide(keyed(FlinkWindows.panes(keyed(events, event -> event.site)), pane -> pane.f0));
            case CHANGE ->
                keyed(events, event -> event.device).filter(new Flips()).map(Lines::change);
            case JOIN -> join(events);
            default -> throw new IllegalArgumentException(workload + " is not written for Flink");
        };
    }

    private static DataStream<String> join(DataStream<Event> events) {
        Duration within = Duration.ofMillis(JetSteps.JOIN_MILLIS);
        return keyed(events.filter(event -> !event.isOk()), event -> event.device)
                .intervalJoin(keyed(events.filter(Event::isOk), event -> event.device))
                .between(within.negated(), within)
                .process(new Pairs());
    }

    /** Keyed work has one subtask, so each key is already in place and {@code keyBy}'s shuffle can be left out. */
    private static <T> KeyedStream<T, String> keyed(DataStream<T> stream, KeySelector<T, String> key) {
        return DataStreamUtils.reinterpretAsKeyedStream(stream, key, Types.STRING);
    }

    private static Configuration config() {
        Map<String, String> settings = new HashMap<>(Map.of(
                "execution.runtime-mode", "STREAMING",
                "execution.buffer-timeout.enabled", "false",
                "pipeline.object-reuse", "true",
                "pipeline.generic-types", "false",
                "state.backend.type", "hashmap",
                "restart-strategy.type", "none",
                "rest.bind-port", "0"));
        List.of(
                        "rest.address",
                        "rest.bind-address",
                        "jobmanager.rpc.address",
                        "jobmanager.bind-host",
                        "taskmanager.host",
                        "taskmanager.bind-host")
                .forEach(address -> settings.put(address, "127.0.0.1"));
        return Configuration.fromMap(settings);
    }

    private static final class Pairs extends ProcessJoinFunction<Event, Event, String> {
        @Override
        public void processElement(Event troubled, Event ok, Context context, Collector<String> lines) {
            lines.collect(Lines.pair(troubled, ok));
        }
    }

    private static final class Flips extends RichFilterFunction<Event> {
        @SuppressWarnings("NullAway.Init") // Flink calls open first.
        private transient ValueState<Boolean> valve;

        @Override
        public void open(OpenContext context) {
            valve = getRuntimeContext().getState(new ValueStateDescriptor<>("valve", Types.BOOLEAN));
        }

        @Override
        public boolean filter(Event event) throws IOException {
            Boolean previous = valve.value();
            if (previous != null && previous == event.valve) {
                return false;
            }
            valve.update(event.valve);
            return previous != null;
        }
    }
}
