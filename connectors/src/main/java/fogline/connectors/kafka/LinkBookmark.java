package fogline.connectors.kafka;

import fogline.engine.buffer.NumbersFile;
import fogline.engine.state.Checksum;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.TopicDescription;

/** How far a link has been read. Unlike a checkpoint it outlasts a fresh start, and the topic still holds some of that. */
final class LinkBookmark implements Closeable {
    /** A checksum of the topic's id, and an offset. */
    private final NumbersFile memo;

    LinkBookmark(Path folder) throws IOException {
        memo = NumbersFile.open(folder.resolve("read"), 0, 0);
    }

    void set(LinkPosition reached) throws IOException {
        memo.set(Checksum.of(reached.offsets().id()), reached.offset());
    }

    /** Zero if it is from another topic, or from an earlier one of this name. */
    long offset(Admin admin, Topic topic) throws ExecutionException, InterruptedException {
        if (memo.get(1) == 0) {
            return 0;
        }
        TopicDescription described = TopicSetup.describe(admin, topic.name());
        return Checksum.of(described.topicId().toString()) == memo.get(0) ? memo.get(1) : 0;
    }

    @Override
    public void close() throws IOException {
        memo.close();
    }
}
