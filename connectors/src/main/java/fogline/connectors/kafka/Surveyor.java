package fogline.connectors.kafka;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Asks the cluster how a topic stands, without holding up the reading. A consumer cannot tell: to it, a broker that is
 * down looks like one with nothing new.
 */
final class Surveyor {
    /** The end of a partition whose leader gave no answer. */
    static final long UNKNOWN = -1;

    private static final int PATIENCE_MILLIS = (int) Clients.PATIENCE.toMillis();
    private static final long DESCRIPTION_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** @param ends for each partition, the offset after its committed messages */
    record Survey(String id, long[] ends) {
        boolean isComplete() {
            return Arrays.stream(ends).noneMatch(end -> end == UNKNOWN);
        }
    }

    private final Admin admin;
    private final String topic;
    private @Nullable CompletableFuture<TopicDescription> description;
    private long describedAt;

    Surveyor(Admin admin, String topic) {
        this.admin = admin;
        this.topic = topic;
    }

    /** It fails if the topic cannot be described, or none of its partitions answers. */
    CompletableFuture<Survey> ask() {
        long now = System.nanoTime();
        if (description == null || description.isCompletedExceptionally() || now - describedAt >= DESCRIPTION_NANOS) {
            describedAt = now;
            description = admin.describeTopics(List.of(topic), new DescribeTopicsOptions().timeoutMs(PATIENCE_MILLIS))
                    .allTopicNames()
                    .thenApply(topics -> topics.get(topic))
                    .toCompletionStage()
                    .toCompletableFuture();
        }
        return description.thenCompose(this::ends);
    }

    static List<TopicPartition> partitions(String topic, int count) {
        return IntStream.range(0, count)
                .mapToObj(partition -> new TopicPartition(topic, partition))
                .toList();
    }

    void close() {
        Clients.dismiss(admin);
    }

    private CompletionStage<Survey> ends(TopicDescription described) {
        List<TopicPartition> partitions =
                partitions(topic, described.partitions().size());
        ListOffsetsResult result = admin.listOffsets(
                partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> OffsetSpec.latest())),
                new ListOffsetsOptions(IsolationLevel.READ_COMMITTED).timeoutMs(PATIENCE_MILLIS));
        return result.all().toCompletionStage().handle((all, failure) -> {
            long[] ends = partitions.stream()
                    .mapToLong(partition -> result.partitionResult(partition)
                            .toCompletionStage()
                            .handle((end, silence) -> end == null ? UNKNOWN : end.offset())
                            .toCompletableFuture()
                            .join())
                    .toArray();
            if (Arrays.stream(ends).allMatch(end -> end == UNKNOWN)) {
                throw new CompletionException(failure);
            }
            return new Survey(described.topicId().toString(), ends);
        });
    }
}
