package fogline.connectors.kafka;

import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.Source;
import fogline.engine.buffer.Outage;
import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** Reads a topic through every outage, and surveys it meanwhile for the pulses. */
final class KafkaSource implements Source {
    private static final Duration INTERVAL = Duration.ofMillis(Pulse.INTERVAL_MILLIS);
    /** After this long without a message, surveys come at half the pace, since they are all that an idle flow costs. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final long[] NO_ANSWER = {};
    private static final long[] EMPTY_TOPIC = {0};

    /**
     * A survey under way. Its pulse bears the time of asking: the answer may lie here for as long as the flow is blocked,
     * and says nothing of what came since.
     */
    private record Question(Pulse asked, CompletableFuture<Surveyor.Survey> answer) {}

    private final Clients clients;
    private final TopicReader reader;
    private final Outage outage;
    /** Each is made outside the lock, since a format may wait for its schema registry. */
    private final Queue<Supplier<Piece>> pieces = new ArrayDeque<>();

    /** It is fair, so that closing gets its turn. */
    private final ReentrantLock lock = new ReentrantLock(true);

    private volatile boolean closed;
    private volatile @Nullable Consumer<byte[], byte[]> consumer;
    private @Nullable Surveyor surveyor;
    private @Nullable Question question;
    private long nextSurvey = System.nanoTime();
    private long lastMessage = System.nanoTime();
    private @Nullable String trouble;

    KafkaSource(Clients clients, TopicReader reader, Outage outage) {
        this.clients = clients;
        this.reader = reader;
        this.outage = outage;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        while (pieces.isEmpty() && !closed && !reader.hasEnded()) {
            if (trouble != null) {
                outage.failed(trouble);
                trouble = null;
            }
            lock.lock();
            try {
                if (!closed) {
                    read();
                }
            } catch (KafkaException e) {
                disconnect();
                Pulse lost = Pulse.of(reader.statuses(NO_ANSWER));
                pieces.add(() -> lost);
                trouble = clients.describe(e);
            } finally {
                lock.unlock();
            }
        }
        if (closed) {
            throw new InterruptedIOException("the source was closed");
        }
        return pieces.isEmpty() ? null : pieces.remove().get();
    }

    @Override
    public void close() {
        closed = true;
        Optional.ofNullable(consumer).ifPresent(Consumer::wakeup);
        lock.lock();
        try {
            disconnect();
        } finally {
            lock.unlock();
        }
    }

    private void read() throws IOException {
        if (surveyor == null) {
            surveyor = new Surveyor(clients.admin(), clients.topic().name());
        }
        boolean reading = consumer != null && !consumer.assignment().isEmpty();
        if (question == null && (!reading || System.nanoTime() - nextSurvey >= 0)) {
            question = new Question(Pulse.of(Map.of()), surveyor.ask());
            nextSurvey = question.asked().ticks() + INTERVAL.toNanos();
        }
        if (consumer == null) {
            consumer = clients.consumer(Map.of());
        }
        if (question != null && (!reading || question.answer().isDone())) {
            hear(question, consumer);
        } else {
            boolean quiet = System.nanoTime() - lastMessage > QUIET_NANOS;
            reader.poll(consumer, quiet ? INTERVAL.multipliedBy(2) : INTERVAL, pieces);
            lastMessage = pieces.isEmpty() ? lastMessage : System.nanoTime();
        }
    }

    private void hear(Question asked, Consumer<byte[], byte[]> from) throws IOException {
        long[] ends;
        try {
            Surveyor.Survey survey = asked.answer().get(INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
            reader.follow(survey, from, pieces);
            ends = survey.ends();
            outage.over();
        } catch (TimeoutException stillWaiting) {
            return;
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        } catch (ExecutionException e) {
            boolean missing = e.getCause() instanceof UnknownTopicOrPartitionException;
            ends = missing && !reader.hasSeenTopic() ? EMPTY_TOPIC : NO_ANSWER;
            trouble = missing ? "the topic " + clients.topic() + " does not exist" : clients.describe(e);
        }
        question = null;
        Pulse heard = new Pulse(
                reader.statuses(ends), asked.asked().at(), asked.asked().ticks());
        pieces.add(() -> heard);
    }

    private void disconnect() {
        Optional.ofNullable(consumer).ifPresent(Clients::dismiss);
        Optional.ofNullable(surveyor).ifPresent(Surveyor::close);
        consumer = null;
        surveyor = null;
        question = null;
    }
}
