package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.api.data.Origin;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.step.Folder;
import fogline.api.step.Output;
import fogline.api.step.Plan;
import fogline.api.step.Watermarks;
import fogline.engine.endpoint.Rejects;
import fogline.engine.file.Stretch;
import fogline.engine.format.Chunk;
import fogline.engine.format.TextPosition;
import fogline.engine.runtime.TimedOutput;
import fogline.engine.runtime.Timekeeper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes one stretch along a {@link Route} on one thread, a chunk at a time, and collects what comes out. */
final class StretchTrip implements Piece.Decoded {
    private final Route route;
    private final RouteSamples samples;
    private final Timekeeper timekeeper;
    private final @Nullable Folder folder;
    private final List<Outcome.Item> items = new ArrayList<>();
    private final Exit[] exits;
    private long watermark;
    private long panesLastUntil = Watermarks.END;

    /** @param watermark one that has been reached before the stretch, which may be far behind the true one */
    StretchTrip(Route route, RouteSamples samples, @Nullable Folder folder, long watermark) {
        this.samples = samples;
        this.route = route;
        this.timekeeper = new Timekeeper(route.source().reading().timing());
        this.folder = folder;
        this.watermark = watermark;
        exits = new Exit[route.steps().size() + 2];
        Arrays.setAll(exits, Exit::new);
    }

    Outcome take(Stretch stretch, ReadContext context) throws IOException {
        if (folder != null) {
            folder.advance(watermark, lastExit());
        }
        TextPosition reached = route.stretches().read(stretch, context, this);
        if (folder != null) {
            folder.flush(lastExit());
        }
        return new Outcome(
                items, Arrays.stream(exits).mapToLong(exit -> exit.given).toArray(), reached, panesLastUntil);
    }

    @Override
    public void emit(Batch batch) {
        timekeeper.pass(batch, exits[0]);
    }

    @Override
    public void reject(String where, byte[] record, String reason) {
        exits[0].reject(where, record, reason);
    }

    private Exit lastExit() {
        return exits[exits.length - 1];
    }

    private void keep(Batch batch) {
        Origin origin = batch.origin();
        if (origin == null) {
            panesLastUntil = folder == null
                    ? panesLastUntil
                    : Math.min(
                            panesLastUntil,
                            Arrays.stream(batch.times(), 0, batch.size()).min().orElseThrow());
            items.add(new Outcome.Rows(batch, null, new int[0]));
        } else {
            Chunk chunk = (Chunk) origin.text();
            items.add(new Outcome.Rows(
                    batch.withOrigin(null),
                    new Excerpt(0, chunk.offset(), chunk.length(), chunk.line(0)),
                    origin.marks()));
        }
    }

    /** The output of the source, of a step, or last of the folder. */
    private final class Exit implements TimedOutput {
        private final int place;
        private long given;

        Exit(int place) {
            this.place = place;
        }

        @Override
        public void emit(int branch, Batch batch) {
            given += batch.size();
            if (batch.size() == 0) {
                return;
            }
            samples.offer(place, batch);
            if (place < route.steps().size()) {
                ((Plan.Stateless) route.steps().get(place).plan()).transform().process(batch, exits[place + 1]);
            } else if (place == exits.length - 1) {
                keep(batch);
            } else if (folder == null) {
                lastExit().emit(batch);
            } else {
                folder.process(batch, lastExit());
            }
        }

        @Override
        public void advance(long reached) {
            if (reached <= watermark) {
                return;
            }
            watermark = reached;
            if (folder != null) {
                folder.advance(reached, lastExit());
            }
            if (!items.isEmpty() && items.get(items.size() - 1) instanceof Outcome.Time) {
                items.remove(items.size() - 1);
            }
            items.add(new Outcome.Time(reached));
        }

        @Override
        public void reject(Batch batch, int row, String reason) {
            Rejects.trace(route.names().get(place), batch, row, (where, record) -> reject(where, record, reason));
        }

        @Override
        public void reject(String where, byte[] record, String reason) {
            items.add(new Outcome.Reject(place, where, record, reason));
        }

        @Override
        public void defer(CompletionStage<Consumer<Output>> result) {
            result.toCompletableFuture().join().accept(this);
        }
    }
}
