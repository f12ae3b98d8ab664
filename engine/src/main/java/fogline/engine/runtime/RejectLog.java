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
import java.util.List;
import java.util.function.Consumer;

/** Writes a run's rejects where the flow says, and tells the user of the first few. Nothing is written if there are none. */
public final class RejectLog implements Sink {
    private static final int TOLD = 3;

    private final Sink sink;
    private final Consumer<String> notices;
    private long count;

    private RejectLog(Sink sink, Consumer<String> notices) {
        this.sink = sink;
        this.notices = notices;
    }

    /** Opens the log of a run that starts afresh. The rejects of the run before are kept under another name. */
    public static RejectLog open(Flow flow, Endpoints endpoints, Consumer<String> notices) throws IOException {
        Path usual = flow.state().rejects();
        if (Files.exists(usual)) {
            String time = Files.getLastModifiedTime(usual).toString().replace(":", "");
            Files.move(usual, usual.resolveSibling("rejects-" + time + ".jsonl"));
        }
        SinkPlan plan = flow.rejects().orElseGet(() -> {
            String name = usual.getFileName().toString();
            Scalar uri = new Scalar(name, name, false, flow.state().path(), new Place(name, 1, 1, 1));
            return Rejects.plan(uri, endpoints, new Mistakes());
        });
        return new RejectLog(plan.open(new WriteContext(flow.state().of(Rejects.NAME), List.of(), "")), notices);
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
    public void finish() throws IOException {
        if (count > 0) {
            sink.finish();
        }
    }

    @Override
    public void close() throws IOException {
        sink.close();
    }
}
