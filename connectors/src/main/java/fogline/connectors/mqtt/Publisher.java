package fogline.connectors.mqtt;

import fogline.api.data.Batch;
import fogline.api.data.Runs;
import fogline.api.io.Encoding;
import fogline.api.io.Reporter;
import fogline.connectors.CurrentConnection;
import fogline.connectors.RefusedRows;
import fogline.engine.buffer.Courier;
import fogline.engine.buffer.Parcel;
import fogline.engine.buffer.Rejections;
import fogline.engine.buffer.Waiting;
import fogline.engine.endpoint.FieldTemplate;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Publishes each record as a message, in order, with many on their way at once. */
final class Publisher implements Courier {
    private static final int MOST_UNACKNOWLEDGED = 200;
    private static final long PATIENCE_MINUTES = 5;

    private final Dialer dialer;
    private final FieldTemplate topic;
    private final Encoding encoding;
    private final boolean retain;
    private final CurrentConnection<Connection> connection = new CurrentConnection<>(Connection::close);

    private record Sent(Protocol.Outgoing message, CompletableFuture<?> reply, long[] runs) {}

    Publisher(Dialer dialer, FieldTemplate topic, Encoding encoding, boolean retain) {
        this.dialer = dialer;
        this.topic = topic;
        this.encoding = encoding;
        this.retain = retain;
    }

    @Override
    public OptionalLong connect(String stream) throws IOException {
        encoding.prepareMessages();
        reconnect();
        return OptionalLong.empty();
    }

    @Override
    public void send(Parcel parcel, Rejections rejects) throws IOException {
        Connection current = connection.get();
        Connection open = current.ended().isDone() ? reconnect() : current;
        Deque<Sent> unacknowledged = new ArrayDeque<>();
        List<Reporter.Refusal> refusals = new ArrayList<>();
        long number = parcel.first();
        for (Batch batch : parcel.batches()) {
            for (int row = 0; row < batch.size(); row++) {
                String id = parcel.stream() + "-" + number++;
                try {
                    Protocol.Outgoing message = message(batch, row, id);
                    unacknowledged.add(new Sent(message, open.protocol().publish(message), Runs.ofRow(batch, row)));
                } catch (BadValue e) {
                    refusals.add(RefusedRows.asJson(where(id), batch, row, e.reason()));
                }
                if (unacknowledged.size() == MOST_UNACKNOWLEDGED) {
                    await(unacknowledged.remove(), open).ifPresent(refusals::add);
                }
            }
        }
        for (Sent sent : unacknowledged) {
            await(sent, open).ifPresent(refusals::add);
        }
        dialer.succeeded();
        if (!refusals.isEmpty()) {
            rejects.reject(refusals);
        }
    }

    /** A broken connection repeats a whole parcel, so parcels are small. */
    @Override
    public int mostRecords() {
        return 1000;
    }

    @Override
    public void close() {
        connection.close();
    }

    private Protocol.Outgoing message(Batch batch, int row, String id) {
        String name = topic.fill(batch, row, Topics::escape);
        if (Topics.isTooLong(name)) {
            throw new BadValue("its topic is longer than MQTT allows");
        }
        return new Protocol.Outgoing(name, encoding.message(batch, row), retain, id);
    }

    private Connection reconnect() throws IOException {
        connection.drop();
        return connection.adopt(dialer.dial(false, opening -> opening));
    }

    private Optional<Reporter.Refusal> await(Sent sent, Connection open) throws IOException {
        try {
            sent.reply().get(PATIENCE_MINUTES, TimeUnit.MINUTES);
            return Optional.empty();
        } catch (ExecutionException e) {
            String reason = Failures.refusal(e)
                    .orElseThrow(() -> new IOException(
                            dialer.explain("cannot publish to", open.ended().getNow(e)), e));
            return Optional.of(new Reporter.Refusal(
                    where(sent.message().id()),
                    sent.message().payload(),
                    "the topic "
                            + BadValue.of(sent.message().topic(), "does not take this message: " + reason)
                                    .reason(),
                    sent.runs()));
        } catch (TimeoutException e) {
            throw new IOException(dialer.broker() + " does not acknowledge messages", e);
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
    }

    private String where(String id) {
        return dialer.broker().uri() + ", record " + id;
    }
}
