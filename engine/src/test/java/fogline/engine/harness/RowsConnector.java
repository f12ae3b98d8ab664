package fogline.engine.harness;

import fogline.api.data.Batch;
import fogline.api.data.Field;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Endpoint;
import fogline.api.io.Format;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.SinkPlan;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Scalar;
import fogline.api.step.Input;
import fogline.engine.testing.MemorySink;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves {@code rows:N}, the Nth input of a test, and collects the output. A new run goes on where the last stopped. */
final class RowsConnector implements Connector {
    final MemorySink output = new MemorySink();
    /** Released when a source that gives one batch a run has had that batch taken, or has ended. */
    volatile Semaphore progress = new Semaphore(0);

    private final List<Rows> inputs;
    private final int batchSize;
    private final boolean oneBatchPerRun;

    RowsConnector(List<Rows> inputs, int batchSize, boolean oneBatchPerRun) {
        this.inputs = inputs;
        this.batchSize = batchSize;
        this.oneBatchPerRun = oneBatchPerRun;
    }

    @Override
    public List<String> schemes() {
        return List.of("rows");
    }

    @Override
    public Optional<Declaration> reading() {
        return Optional.of(Declaration.of("rows", ""));
    }

    @Override
    public Optional<Declaration> writing() {
        return reading();
    }

    @Override
    public Optional<String> defaultFormat(Scalar uri, List<Format> known) {
        return Optional.empty();
    }

    @Override
    public SinkPlan sink(Endpoint endpoint, Input input) {
        return output;
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Rows rows = inputs.get(Integer.parseInt(endpoint.uri().text().substring("rows:".length())));
        AtomicInteger decoded = new AtomicInteger();
        return new SourcePlan() {
            @Override
            public List<Field> fields() {
                return fields.stream().map(DeclaredField::field).toList();
            }

            @Override
            public boolean isLive() {
                return false;
            }

            @Override
            public Source open(ReadContext context) {
                return new RowsSource(rows, context, decoded);
            }
        };
    }

    private final class RowsSource implements Source {
        private final Rows rows;
        private final ReadContext context;
        private final AtomicInteger decoded;
        private final int first;
        private final Semaphore taken = progress;
        private final Semaphore closed = new Semaphore(0);
        private int next;

        RowsSource(Rows rows, ReadContext context, AtomicInteger decoded) {
            this.rows = rows;
            this.context = context;
            this.decoded = decoded;
            this.first = decoded.get();
            this.next = first;
        }

        @Override
        public Piece next() {
            if (oneBatchPerRun && next > first) {
                taken.release();
                closed.acquireUninterruptibly();
            }
            if (next == rows.size()) {
                return null;
            }
            Batch batch = rows.batch(next, Math.min(rows.size(), next + batchSize), context);
            next += batch.size();
            return new Piece() {
                @Override
                public long bytesHeld() {
                    // Large enough to be a task of its own, so that threads overtake each other.
                    return 100_000;
                }

                @Override
                public void decode(Decoded into) {
                    decoded.addAndGet(batch.size());
                    into.emit(batch);
                }
            };
        }

        @Override
        public void close() {
            closed.release();
        }
    }
}
