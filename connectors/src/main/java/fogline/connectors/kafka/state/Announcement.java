package fogline.connectors.kafka.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Optional;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * What a process tells the others that have or want a flow. It is stored as text: {@code fogline 1 KIND PROCESS FLOW}.
 *
 * @param process a name that no other process has
 */
record Announcement(Kind kind, String process, String flow) {
    private static final String FORMAT = "fogline 1 ";

    enum Kind {
        /** It is ready to run the flow. */
        ASK,
        /** It has heard that, and is taking its last checkpoint. It says this again and again. */
        STOPPING,
        /** It has stopped, and the entries show all that it did. */
        DONE,
        /** It has stopped, and they may not. */
        FAILED,
        /** It has shut out all others. The last to say this has the flow. */
        TAKEN
    }

    /** Gives nothing for any other message. */
    static Optional<Announcement> read(byte @Nullable [] message) {
        String text = message == null ? "" : new String(message, UTF_8);
        String[] parts =
                text.startsWith(FORMAT) ? text.substring(FORMAT.length()).split(" ", 3) : new String[0];
        return Arrays.stream(Kind.values())
                .filter(kind -> parts.length == 3 && kind.name().equals(parts[0]))
                .findFirst()
                .map(kind -> new Announcement(kind, parts[1], parts[2]));
    }

    ProducerRecord<byte[], byte[]> to(TopicPartition partition) {
        return new ProducerRecord<>(
                partition.topic(),
                partition.partition(),
                null,
                (FORMAT + kind + " " + process + " " + flow).getBytes(UTF_8));
    }
}
