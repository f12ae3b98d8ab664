package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.api.step.Output;
import fogline.api.step.Transform;
import fogline.engine.state.BatchCodec;
import fogline.engine.state.PackedInput;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * A step with no state, whose stream is on one node. It measures its work, and sends slices of it to nodes that have
 * room while that work outweighs the sending. It does the other slices itself.
 */
final class SharedTransform implements Transform, Post.Desk {
    private static final long NANOS_EACH = TimeUnit.MILLISECONDS.toNanos(20);

    /** Three times what it costs this node to send rows and read the reply. */
    private static final long NANOS_TO_SEND = 300_000;

    private static final long NANOS_PER_BYTE = 12;

    private final String step;
    private final Transform transform;
    private final Post post;
    private final NodeChooser chooser;
    private final ErrandSize errandSize = new ErrandSize(1, Integer.MAX_VALUE, NANOS_EACH);
    private volatile double nanosPerRow;

    SharedTransform(String step, Transform transform, Post post) {
        this.step = step;
        this.transform = transform;
        this.post = post;
        this.chooser = new NodeChooser(post);
    }

    @Override
    public void process(Batch batch, Output output) {
        for (int from = 0, to; from < batch.size(); from = to) {
            to = (int) Math.min(batch.size(), from + errandSize.size());
            Batch slice = batch.slice(from, to);
            boolean pays = nanosPerRow * slice.size() > NANOS_TO_SEND + NANOS_PER_BYTE * slice.bytesHeld();
            int node = pays ? chooser.claim(false) : NodeChooser.NONE;
            if (node == NodeChooser.NONE) {
                measured(slice, Recording.of(transform, slice)).play(output);
            } else {
                output.defer(send(node, slice).thenApply(done -> measured(slice, done)::play));
            }
        }
    }

    @Override
    public List<Path> files() {
        return transform.files();
    }

    @Override
    public CompletableFuture<Recording> answer(PackedInput request) {
        return post.work(() -> Recording.ofSent(transform, BatchCodec.read(request)));
    }

    private CompletableFuture<Recording> send(int node, Batch slice) {
        return post.ask(node, step, out -> BatchCodec.write(slice, out))
                .whenComplete((reply, error) -> chooser.release(node, error != null))
                .thenCompose(reply -> post.soon(() -> Recording.read(slice, reply)))
                .exceptionallyCompose(declined -> post.work(() -> Recording.of(transform, slice)));
    }

    private Recording measured(Batch slice, Recording done) {
        errandSize.learn(slice.size(), done.nanos(), Double.POSITIVE_INFINITY);
        nanosPerRow = (nanosPerRow + (double) done.nanos() / slice.size()) / 2;
        return done;
    }
}
