package fogline.connectors.kafka;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Values;
import fogline.api.io.CannotResume;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.Pulse.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Turns a consumer's messages into pieces, and keeps the offsets. Only {@link #lag} and {@link #progress} are for any thread. */
final class TopicReader {
    private static final byte[] NO_KEY = new byte[0];

    private final Topic topic;
    private final Function<List<Message>, Piece> decoder;
    private final boolean finite;
    private IntPredicate own = partition -> true;
    /** Null until the topic has first been seen. */
    private volatile @Nullable Offsets offsets;

    private volatile long[] newest = new long[0];
    private volatile long length;
    /** A topic that had one partition is read this far before any that were added, so that a replay keeps its order. */
    private long replayEnd;

    TopicReader(Topic topic, Function<List<Message>, Piece> decoder, @Nullable Offsets stored, boolean finite) {
        this.topic = topic;
        this.decoder = decoder;
        this.finite = finite;
        replayEnd = stored != null && stored.partitions() == 1 && !finite ? Surveyor.UNKNOWN : 0;
        offsets = stored == null || finite ? stored : stored.endingAt(new long[0]);
    }

    /** Leaves the other partitions to other nodes. Call it before reading. */
    void readOnly(IntPredicate partitions) {
        own = partitions;
        replayEnd = 0;
    }

    boolean hasSeenTopic() {
        return offsets != null;
    }

    boolean hasEnded() {
        Offsets now = offsets;
        return now != null && IntStream.range(0, now.partitions()).filter(own).allMatch(now::hasEnded);
    }

    /** Has the consumer read all the partitions that the survey found. */
    void follow(Surveyor.Survey survey, Consumer<byte[], byte[]> consumer, Queue<Supplier<Piece>> pieces)
            throws CannotResume {
        Offsets before = offsets;
        Offsets now = before == null ? earliest(survey, consumer) : before;
        if (!now.id().equals(survey.id())) {
            throw new CannotResume(
                    topic + " is not the topic that was being read: it was made anew, or is on another cluster");
        }
        newest = survey.ends();
        if (replayEnd == Surveyor.UNKNOWN) {
            replayEnd = newest[0];
        }
        if (now.ends().length == 0
                && newest.length > now.partitions()
                && replayEnd != Surveyor.UNKNOWN
                && now.next()[0] >= replayEnd) {
            now = now.widened(newest.length);
        }
        if (finite && now.ends().length == 0) {
            if (!survey.isComplete() || newest.length < now.partitions()) {
                return;
            }
            now = now.endingAt(newest);
        }
        offsets = now;
        if (consumer.assignment().size() < now.partitions()) {
            length = now.distanceTo(now.ends(), own);
            List<TopicPartition> partitions = Surveyor.partitions(topic.name(), now.partitions());
            consumer.assign(partitions);
            for (TopicPartition partition : partitions) {
                consumer.seek(partition, now.next()[partition.partition()]);
            }
            // They are assigned all the same, so that a node without a partition can wait in its poll.
            consumer.pause(partitions.stream()
                    .filter(partition -> !own.test(partition.partition()))
                    .toList());
            Piece start = Piece.EMPTY.at(name(0), now::toBytes);
            pieces.add(() -> start);
        }
    }

    /** Gives one piece for each partition that has moved on. */
    void poll(Consumer<byte[], byte[]> consumer, Duration wait, Queue<Supplier<Piece>> pieces) throws CannotResume {
        ConsumerRecords<byte[], byte[]> records;
        try {
            records = consumer.poll(wait);
        } catch (OffsetOutOfRangeException e) {
            Map.Entry<TopicPartition, Long> gap =
                    e.offsetOutOfRangePartitions().entrySet().iterator().next();
            throw new CannotResume(
                    "partition " + gap.getKey().partition() + " of " + topic + " no longer has offset " + gap.getValue()
                            + ", which was next: messages expired or were deleted before they were read, or the topic was made anew");
        }
        long received = Values.now();
        // These also pass transaction markers, whose expiry would otherwise look like a loss.
        records.nextOffsets().forEach((partition, next) -> {
            int number = partition.partition();
            Offsets moved = requireNonNull(offsets).advanced(number, Math.min(next.offset(), offsets.end(number)));
            List<Message> messages = messages(records.records(partition), name(number), moved.end(number), received);
            pieces.add(() ->
                    (messages.isEmpty() ? Piece.EMPTY : decoder.apply(messages)).at(name(number), moved::toBytes));
            offsets = moved;
            if (moved.hasEnded(number)) {
                consumer.pause(List.of(partition));
            }
        });
    }

    /** How the partitions stand, given their ends. One without an end is out of reach. */
    Map<String, Status> statuses(long[] ends) {
        Offsets now = offsets;
        if (now == null) {
            // Every topic has a first partition.
            return Map.of(name(0), ends.length > 0 && ends[0] == 0 ? Status.CAUGHT_UP : Status.DISCONNECTED);
        }
        Map<String, Status> statuses = new HashMap<>();
        for (int partition = 0; partition < now.partitions(); partition++) {
            long end = partition < ends.length ? ends[partition] : Surveyor.UNKNOWN;
            Status reached = now.next()[partition] >= end ? Status.CAUGHT_UP : Status.BEHIND;
            Status open = end == Surveyor.UNKNOWN ? Status.DISCONNECTED : reached;
            statuses.put(name(partition), now.hasEnded(partition) ? Status.ENDED : open);
        }
        for (int added = now.partitions(); added < ends.length && now.ends().length == 0; added++) {
            statuses.put(name(added), Status.BEHIND);
        }
        IntStream.range(0, Math.max(now.partitions(), ends.length))
                .filter(own.negate())
                .forEach(partition -> statuses.remove(name(partition)));
        return statuses;
    }

    long lag() {
        Offsets now = offsets;
        return now == null ? 0 : now.distanceTo(newest, own);
    }

    double progress() {
        Offsets now = offsets;
        return now == null || length == 0 ? Double.NaN : 1 - (double) now.distanceTo(now.ends(), own) / length;
    }

    private Offsets earliest(Surveyor.Survey survey, Consumer<byte[], byte[]> consumer) {
        List<TopicPartition> partitions = Surveyor.partitions(topic.name(), survey.ends().length);
        Map<TopicPartition, Long> first = consumer.beginningOffsets(partitions, Clients.PATIENCE);
        long[] next = partitions.stream()
                .mapToLong(partition -> requireNonNull(first.get(partition)))
                .toArray();
        return new Offsets(topic.name(), survey.id(), next, new long[0]);
    }

    private List<Message> messages(
            List<ConsumerRecord<byte[], byte[]>> records, String partition, long end, long received) {
        List<Message> messages = new ArrayList<>(records.size());
        String name = topic.name();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            if (record.value() != null && record.offset() < end) {
                byte[] key = record.key() == null ? NO_KEY : record.key();
                messages.add(new Message(record.value(), name, key, received, partition, record.offset()));
            }
        }
        return messages;
    }

    private String name(int partition) {
        return topic.name() + "-" + partition;
    }
}
