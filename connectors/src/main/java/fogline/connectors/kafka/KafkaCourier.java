package fogline.connectors.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.Runs;
import fogline.api.io.Encoding;
import fogline.api.io.Reporter;
import fogline.api.step.FieldRef;
import fogline.connectors.CurrentConnection;
import fogline.connectors.RefusedRows;
import fogline.engine.buffer.Courier;
import fogline.engine.buffer.Guarantee;
import fogline.engine.buffer.Parcel;
import fogline.engine.buffer.Rejections;
import fogline.engine.buffer.Waiting;
import fogline.engine.value.BadValue;
import fogline.engine.value.ValueText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/** Takes an outbox's parcels to a topic. Each failure leads to new clients, so none is used in a doubtful state. */
final class KafkaCourier implements Courier {
    private static final int LARGEST_PARCEL = 100_000;

    private final Clients clients;
    private final Encoding encoding;
    private final Optional<FieldRef> key;
    private final Guarantee guarantee;
    private @Nullable TopicRules rules;
    private final CurrentConnection<Shipment> shipment = new CurrentConnection<>(Shipment::close);
    private int mostRecords = LARGEST_PARCEL;

    KafkaCourier(Clients clients, Encoding encoding, Optional<FieldRef> key, Guarantee guarantee) throws IOException {
        Security.checkFiles(clients.topic());
        this.clients = clients;
        this.encoding = encoding;
        this.key = key;
        this.guarantee = guarantee;
    }

    @Override
    public OptionalLong connect(String stream) throws IOException {
        shipment.drop();
        encoding.prepareMessages();
        try {
            rules = TopicRules.of(clients);
            Shipment fresh = guarantee == Guarantee.EXACTLY_ONCE
                    ? new Transactions(clients, rules, stream)
                    : new Acknowledgements(clients, rules, stream);
            return shipment.adopt(fresh).start();
        } catch (KafkaException | ExecutionException e) {
            throw clients.failure(e);
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
    }

    @Override
    public void send(Parcel parcel, Rejections rejects) throws IOException {
        Shipment open = shipment.get();
        try {
            open.begin();
            List<Reporter.Refusal> refusals = new ArrayList<>();
            long number = parcel.first();
            for (Batch batch : parcel.batches()) {
                add(batch, number, open, refusals);
                number += batch.size();
            }
            if (!refusals.isEmpty()) {
                rejects.reject(refusals);
            }
            open.complete(parcel.end());
            mostRecords = Math.min(LARGEST_PARCEL, mostRecords + mostRecords / 8 + 1);
        } catch (KafkaException | IllegalStateException | ExecutionException | TimeoutException e) {
            // On a slow link, a parcel of the same size might never get through in time.
            mostRecords = (int) Math.max(1, (parcel.end() - parcel.first()) / 4);
            throw clients.failure(e);
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
    }

    @Override
    public int mostRecords() {
        return mostRecords;
    }

    @Override
    public void close() {
        shipment.close();
    }

    private void add(Batch batch, long first, Shipment open, List<Reporter.Refusal> refusals) {
        TopicRules taken = requireNonNull(rules);
        String topic = clients.topic().name();
        for (int row = 0; row < batch.size(); row++) {
            byte[] value;
            try {
                value = encoding.message(batch, row);
            } catch (BadValue e) {
                refusals.add(RefusedRows.asJson(clients.topic().toString(), batch, row, e.reason()));
                continue;
            }
            byte[] keyBytes = key.isPresent() ? key(key.get(), batch, row) : null;
            String objection = taken.objection(keyBytes, value);
            if (objection == null) {
                open.add(new ProducerRecord<>(topic, keyBytes, value), first + row);
            } else {
                refusals.add(
                        new Reporter.Refusal(clients.topic().toString(), value, objection, Runs.ofRow(batch, row)));
            }
        }
    }

    private static byte @Nullable [] key(FieldRef field, Batch batch, int row) {
        Column column = field.in(batch);
        if (column.isNull(row)) {
            return null;
        }
        return column instanceof BytesColumn bytes
                ? Arrays.copyOfRange(bytes.bytes(), bytes.start(row), bytes.end(row))
                : ValueText.of(field.type(), column, row).getBytes(UTF_8);
    }
}
