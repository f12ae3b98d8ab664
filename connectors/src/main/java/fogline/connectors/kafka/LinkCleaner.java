package fogline.connectors.kafka;

import fogline.api.io.Reporter;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;
import org.jspecify.annotations.Nullable;

/**
 * Deletes what a link's reader no longer needs, since the topic lets nothing expire. A finite link is kept whole until its
 * end, so that its reader can start over.
 */
final class LinkCleaner implements AutoCloseable {
    /** What was read is kept for at least this long, for a reader that has to go back to an older checkpoint. */
    private static final long GRACE_NANOS = TimeUnit.MINUTES.toNanos(1);

    private static final String NOTE = "fogline 1 finished ";

    private final Clients clients;
    private final boolean live;
    private final Reporter reporter;
    private final AtomicBoolean refused = new AtomicBoolean();
    private @Nullable Admin admin;
    private long deletable;
    private long due = System.nanoTime();
    private boolean finished;

    LinkCleaner(Clients clients, boolean live, Reporter reporter) {
        this.clients = clients;
        this.live = live;
        this.reporter = reporter;
    }

    /** Whether a reader has had all of this run. A writer that crashed at its very end may have sent some of it again. */
    static boolean wasFinished(Admin admin, Topic topic, long run) throws ExecutionException, InterruptedException {
        OffsetAndMetadata stored = admin.listConsumerGroupOffsets(group(topic))
                .partitionsToOffsetAndMetadata()
                .get()
                .get(partition(topic));
        return stored != null && stored.metadata().equals(NOTE + run);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // What one deletion misses, the next takes.
    void committed(LinkPosition position) throws IOException {
        if (position.ended() && !finished) {
            finished = clients.attempt(() -> finish(position));
        } else if (live && System.nanoTime() - due >= 0) {
            if (deletable > 0) {
                delete(deletable);
            }
            deletable = position.offset();
            due = System.nanoTime() + GRACE_NANOS;
        }
    }

    @Override
    public void close() {
        Optional.ofNullable(admin).ifPresent(Clients::dismiss);
    }

    private boolean finish(LinkPosition position) throws IOException, ExecutionException, InterruptedException {
        OffsetAndMetadata note = new OffsetAndMetadata(
                position.offset(), NOTE + position.sequence().run());
        admin().alterConsumerGroupOffsets(group(clients.topic()), Map.of(partition(clients.topic()), note))
                .all()
                .get();
        try {
            delete(position.offset()).get();
        } catch (ExecutionException e) {
            // The next run's end deletes these messages too.
        }
        return true;
    }

    private KafkaFuture<Void> delete(long before) throws IOException {
        return admin().deleteRecords(Map.of(partition(clients.topic()), RecordsToDelete.beforeOffset(before)))
                .all()
                .whenComplete((done, failure) -> {
                    if (failure instanceof AuthorizationException && !refused.getAndSet(true)) {
                        reporter.notice(clients.topic()
                                + " keeps what has been read, since this user may not delete its records");
                    }
                });
    }

    private Admin admin() throws IOException {
        if (admin == null) {
            admin = clients.admin();
        }
        return admin;
    }

    private static String group(Topic topic) {
        return "fogline-" + topic.name();
    }

    private static TopicPartition partition(Topic topic) {
        return new TopicPartition(topic.name(), 0);
    }
}
