package fogline.connectors.kafka.state;

import fogline.connectors.kafka.Clients;
import fogline.connectors.kafka.TopicSetup;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;

/** The topic of a flow's state. Its first partition holds the entries, and its second the {@link Announcement}s. */
final class StateTopic {

    private static final int PARTITIONS = 2;

    /** A broker frees its disk a whole segment at a time. */
    private static final int SEGMENT_BYTES = 16 << 20;

    final Clients clients;
    final TopicPartition entries;
    final TopicPartition announcements;

    private final String name;
    private final Admin admin;
    private final Consumer<String> notices;
    private final AtomicBoolean toldOfGrowth = new AtomicBoolean();

    StateTopic(Clients clients, Consumer<String> notices) throws IOException {
        this.clients = clients;
        this.notices = notices;
        name = clients.topic().name();
        entries = new TopicPartition(name, 0);
        announcements = new TopicPartition(name, 1);
        admin = clients.admin();
    }

    /** Creates it if it is missing, and refuses one that was made for something else. */
    void prepare() throws IOException, ExecutionException, InterruptedException {
        if (TopicSetup.create(admin, name, PARTITIONS, TopicSetup.keepingAll("segment.bytes", SEGMENT_BYTES))) {
            return;
        }
        if (TopicSetup.describe(admin, name).partitions().size() < PARTITIONS || !TopicSetup.keepsAll(admin, name)) {
            throw new IOException(clients.topic() + " cannot hold a flow's state. Name a topic that does not exist"
                    + " yet, or make one with " + PARTITIONS + " partitions and "
                    + new TreeMap<>(TopicSetup.KEEPING_ALL));
        }
    }

    /** The offset after the committed messages. */
    long end(TopicPartition partition) throws ExecutionException, InterruptedException {
        ListOffsetsOptions committed = new ListOffsetsOptions(IsolationLevel.READ_COMMITTED);
        return admin.listOffsets(Map.of(partition, OffsetSpec.latest()), committed)
                .partitionResult(partition)
                .get()
                .offset();
    }

    /** A consumer at the partition's start, which skips to the new start if it is overtaken by {@link #dropBefore}. */
    org.apache.kafka.clients.consumer.Consumer<byte[], byte[]> consumer(TopicPartition partition) throws IOException {
        var consumer = clients.consumer(Map.of("auto.offset.reset", "earliest"));
        consumer.assign(List.of(partition));
        return consumer;
    }

    /** It does not wait. What one call fails to drop, the next one does. */
    void dropBefore(TopicPartition partition, long offset) {
        var unused = admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(offset)))
                .all()
                .whenComplete((done, failure) -> {
                    if (failure != null && isRefusal(failure) && !toldOfGrowth.getAndSet(true)) {
                        notices.accept("state: " + clients.topic()
                                + " grows without bound, since this user may not delete its old messages");
                    }
                });
    }

    void close() {
        Clients.dismiss(admin);
    }

    private static boolean isRefusal(Throwable failure) {
        return failure instanceof AuthorizationException || failure.getCause() instanceof AuthorizationException;
    }
}
