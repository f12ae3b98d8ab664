package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.api.io.Reporter;
import fogline.api.step.Plan;
import fogline.api.step.Watermarks;
import fogline.api.task.Task;
import fogline.engine.endpoint.Secrets;
import fogline.engine.file.FileErrors;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.journal.AttemptLog;
import fogline.engine.runtime.SharedTask;
import fogline.engine.runtime.StepCondition;
import fogline.engine.runtime.StepFigures;
import fogline.engine.state.PackedInput;
import fogline.engine.worker.Job;
import fogline.engine.worker.Pool;
import fogline.engine.worker.PoolName;
import fogline.engine.worker.Pools;
import fogline.engine.worker.Workforce;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** This node's pool for a slow step whose backlog is on another. It opens with the first records. */
final class PoolDesk implements Post.Desk, AutoCloseable {
    private final Flow flow;
    private final Node.Step step;
    private final Post post;
    private final PoolNews news = new PoolNews();
    private final Map<String, LongSupplier> gauges = new ConcurrentHashMap<>();
    private @Nullable Pool pool;
    private boolean closed;
    private volatile boolean halted;

    PoolDesk(Flow flow, Node.Step step, Post post) {
        this.flow = flow;
        this.step = step;
        this.post = post;
    }

    /** The step, for the node that has its backlog. */
    Node.Step shared() {
        Plan.Pooled plan = (Plan.Pooled) step.plan();
        return step.withPlan(new Plan.Pooled(plan.schema(), plan.patience(), new SharedTask() {
            @Override
            public Task get() {
                return plan.task().get();
            }

            @Override
            public Workforce around(Pool own, Reporter reporter, @Nullable AttemptLog log) {
                return new SitePool(own, step, post, reporter, log);
            }
        }));
    }

    @Override
    public CompletableFuture<Message> answer(PackedInput request) {
        return post.soon(() -> accept(PoolOrder.read(request)))
                .thenCompose(order -> order.forNews()
                        ? news.await().thenCompose(any -> post.soon(() -> news.take(status())))
                        : CompletableFuture.<Message>completedFuture(out -> {}));
    }

    /** Adds what the pool publishes to the figures of this node's run, which may lack the step. */
    void addTo(List<StepFigures> figures) {
        if (!gauges.isEmpty()) {
            Map<String, Long> values = new TreeMap<>();
            gauges.forEach((name, value) -> values.put(name, value.getAsLong()));
            figures.removeIf(seen -> seen.step().equals(step.name()));
            figures.add(new StepFigures(
                    step.name(), 0, 0, List.of(), 0, 0, 0, Watermarks.START, values, StepCondition.FINE));
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (pool != null) {
            pool.close();
        }
    }

    private PoolOrder accept(PoolOrder order) throws IOException {
        if (order.halted()) {
            halted = true;
        }
        for (PoolOrder.Rows rows : order.portions()) {
            pool().submit(new Sent(rows));
        }
        return order;
    }

    private PoolNews.Status status() throws IOException {
        return new PoolNews.Status(pool().size(), pool().running());
    }

    private synchronized Pool pool() throws IOException {
        if (closed) {
            throw new IOException("the flow has stopped on this node");
        }
        if (pool == null) {
            Plan.Pooled watched = RemoteAttempts.sendingTo(news::noteAttempt)
                    .watch((Plan.Pooled) step.plan(), Secrets.in(List.of(flow.written())));
            pool = Pools.shared().open(new PoolName(flow.name(), step.name()), step.staffing(), watched, new Relay());
        }
        return pool;
    }

    private final class Sent implements Job {
        private final PoolOrder.Rows rows;

        Sent(PoolOrder.Rows rows) {
            this.rows = rows;
        }

        @Override
        public Batch records() {
            return rows.records();
        }

        @Override
        public String id(int row) {
            return rows.ids().get(row);
        }

        @Override
        public boolean mayStart(int row) {
            return !halted;
        }

        @Override
        public void attempted(int row, int number, long nanos, @Nullable String failure) {
            news.attempted(rows.number(), row, number, nanos, failure);
        }

        @Override
        public void succeeded(int row, Batch result) {
            news.succeeded(rows.number(), row, result);
        }

        @Override
        public void failed(int row, String reason) {
            news.failed(rows.number(), row, reason);
        }
    }

    private final class Relay implements Reporter {
        @Override
        public void notice(String message) {
            news.notice(message);
        }

        @Override
        public void gauge(String name, LongSupplier value) {
            gauges.put(name, value);
        }

        @Override
        public void changed() {}

        @Override
        public void reject(List<Refusal> refusals) throws IOException {
            Reporter.SILENT.reject(refusals);
        }

        @Override
        public void fail(IOException cause) {
            news.broke(FileErrors.describe(cause));
        }
    }
}
