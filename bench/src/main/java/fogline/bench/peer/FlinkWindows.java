package fogline.bench.peer;

import fogline.bench.data.Field;
import java.time.Duration;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/** The windows of {@link FlinkPeer}. */
final class FlinkWindows {
    private static final Duration PANE = Duration.ofSeconds(1);

    private FlinkWindows() {}

    static DataStream<String> tumble(KeyedStream<Event, String> byDevice) {
        return byDevice.window(TumblingEventTimeWindows.of(Duration.ofSeconds(10)))
                .aggregate(new OverEvents(), new ToLine(Field.DEVICE));
    }

    /** Flink would add each event to all 60 sliding windows that hold it, so events go into panes first. */
    static DataStream<Tuple2<String, Temperatures>> panes(KeyedStream<Event, String> bySite) {
        return bySite.window(TumblingEventTimeWindows.of(PANE)).aggregate(new OverEvents(), new ToPane());
    }

    static DataStream<String> slide(KeyedStream<Tuple2<String, Temperatures>, String> panes) {
        return panes.window(SlidingEventTimeWindows.of(Duration.ofMinutes(1), PANE))
                .aggregate(new OverPanes(), new ToLine(Field.SITE));
    }

    private abstract static class Aggregate<T> implements AggregateFunction<T, Temperatures, Temperatures> {
        @Override
        public Temperatures createAccumulator() {
            return new Temperatures();
        }

        @Override
        public Temperatures merge(Temperatures running, Temperatures other) {
            return running.merge(other);
        }

        @Override
        public Temperatures getResult(Temperatures running) {
            return running;
        }
    }

    private static final class OverEvents extends Aggregate<Event> {
        @Override
        public Temperatures add(Event event, Temperatures running) {
            return running.add(event);
        }
    }

    private static final class OverPanes extends Aggregate<Tuple2<String, Temperatures>> {
        @Override
        public Temperatures add(Tuple2<String, Temperatures> pane, Temperatures running) {
            return running.merge(pane.f1);
        }
    }

    private record ToPane() implements WindowFunction<Temperatures, Tuple2<String, Temperatures>, String, TimeWindow> {
        @Override
        public void apply(
                String site,
                TimeWindow window,
                Iterable<Temperatures> results,
                Collector<Tuple2<String, Temperatures>> panes) {
            panes.collect(Tuple2.of(site, results.iterator().next()));
        }
    }

    private record ToLine(Field by) implements WindowFunction<Temperatures, String, String, TimeWindow> {
        @Override
        public void apply(String key, TimeWindow window, Iterable<Temperatures> results, Collector<String> lines) {
            lines.collect(Lines.window(
                    window.getStart(),
                    window.getEnd(),
                    by,
                    key,
                    results.iterator().next()));
        }
    }
}
