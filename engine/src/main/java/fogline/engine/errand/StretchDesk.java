package fogline.engine.errand;

import fogline.api.io.ReadContext;
import fogline.api.step.Folder;
import fogline.engine.file.Stretch;
import fogline.engine.state.PackedInput;
import fogline.engine.state.PackedOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Reads the stretches of one source, for this node or another. */
final class StretchDesk implements Post.Desk {
    /** The outcomes of an errand's stretches, and how long they took. */
    record Report(List<Outcome> outcomes, long nanos) implements Message {
        static Report read(PackedInput in) throws IOException {
            List<Outcome> outcomes = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                outcomes.add(Outcome.read(in));
            }
            return new Report(outcomes, in.readLong());
        }

        @Override
        public void write(PackedOutput out) throws IOException {
            out.writeInt(outcomes.size());
            for (Outcome outcome : outcomes) {
                outcome.write(out);
            }
            out.writeLong(nanos);
        }
    }

    final Route route;
    final Post post;
    final RouteSamples samples;

    private final ReadContext context;

    /** They are used again, since each knows whether folding pays. */
    private final Deque<Folder> idleFolders = new ConcurrentLinkedDeque<>();

    StretchDesk(Route route, Post post, BitSet used) {
        this.route = route;
        this.post = post;
        this.samples = new RouteSamples(route.names());
        this.context = new ReadContext(route.source().schema(), used);
    }

    CompletableFuture<PackedInput> ask(int node, List<Stretch> stretches, long watermark) {
        return post.ask(node, route.source().name(), out -> {
            out.writeInt(stretches.size());
            for (Stretch stretch : stretches) {
                stretch.write(out);
            }
            out.writeLong(watermark);
        });
    }

    @Override
    public CompletableFuture<Report> answer(PackedInput request) {
        return post.work(() -> {
            List<Stretch> stretches = new ArrayList<>();
            for (int left = request.readInt(); left > 0; left--) {
                stretches.add(Stretch.read(request));
            }
            if (!stretches.stream().allMatch(route.stretches()::sees)) {
                throw new IOException("this node does not see the same files");
            }
            return read(stretches, request.readLong());
        });
    }

    Report read(List<Stretch> stretches, long watermark) throws IOException {
        long start = System.nanoTime();
        Folder idle = idleFolders.poll();
        Folder folder = idle == null ? route.newFolder() : idle;
        List<Outcome> outcomes = new ArrayList<>();
        long reached = watermark;
        for (Stretch stretch : stretches) {
            Outcome outcome = new StretchTrip(route, samples, folder, reached).take(stretch, context);
            reached = outcome.watermarkAfter(reached);
            outcomes.add(outcome);
        }
        if (folder != null) {
            idleFolders.push(folder);
        }
        return new Report(outcomes, System.nanoTime() - start);
    }
}
