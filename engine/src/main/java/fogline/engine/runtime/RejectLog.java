package fogline.engine.runtime;

import fogline.api.data.Batch;
import fogline.api.io.Sink;
import fogline.api.io.SinkPlan;
import fogline.api.io.WriteContext;
import fogline.api.option.Mistakes;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.step.Output;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.Rejects;
import fogline.engine.flow.Flow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** Writes a run's rejects where the flow says, and tells the user of the first few. Nothing is written if there are none. */
public final class RejectLog implements Sink {
    private static final int TOLD = 3;

    private final Sink sink;
    private final Consumer<String> notices;
    private final boolean continues;
    private long count;

    private RejectLog(Sink sink, Consumer<String> notices, boolean continues) {
        this.continues = continues;
        this.sink = sink;
        this.notices = notices;
    }

    public static SinkPlan plan(Flow flow, Endpoints endpoints, Consumer<String> notices) {
        return plan(flow, endpoints, notices, false);
    }

    /**
     * A run that starts afresh keeps the rejects of the one before under another name.
     *
     * @param continues whether it resumes a run that had rejects, whose output it then has to complete
     */
    public static SinkPlan plan(Flow flow, Endpoints endpoints, Consumer<String> notices, boolean continues) {
        Path usual = flow.state().rejects();
        SinkPlan plan = flow.rejects().orElseGet(() -> {
            String name = usual.getFileName().toString();
            Scalar uri = new Scalar(name, name, false, flow.state().path(), new Place(name, 1, 1, 1));
            return Rejects.plan(uri, endpoints, new Mistakes());
        });
        return new SinkPlan() {
            @Override
            public void verify(WriteContext context) throws IOException {
                plan.verify(context);
            }

            @Override
            public Sink open(WriteContext context) throws IOException {
                if (context.state() == null) {
                    keepEarlier(usual);
                }
                return new RejectLog(plan.open(context), notices, continues);
            }
        };
    }

    private static void keepEarlier(Path rejects) throws IOException {
        if (Files.exists(rejects)) {
            String time = Files.getLastModifiedTime(rejects).toString().replace(":", "");
            Files.move(rejects, rejects.resolveSibling("rejects-" + time + ".jsonl"));
        }
    }

    @Override
    public Delivery prepare(Batch batch, Output rejects) {
        Delivery delivery = sink.prepare(batch, rejects);
        return () -> {
            delivery.write();
            for (int row = 0; row < batch.size() && count + row <= TOLD; row++) {
                notices.accept(
                        count + row < TOLD
                                ? "rejected " + Rejects.describe(batch, row)
                                : "further rejects are not shown here");
            }
            count += batch.size();
        };
    }

    @Override
    public Mark mark() throws IOException {
        return sink.mark();
    }

    @Override
    public boolean isFull() {
        return sink.isFull();
    }

    @Override
    public boolean isSettled() {
        return sink.isSettled();
    }

    @Override
    public void finish() throws IOException {
        if (count > 0 || continues) {
            sink.finish();
        }
    }

    @Override
    public void close() throws IOException {
        sink.close();
    }
}
