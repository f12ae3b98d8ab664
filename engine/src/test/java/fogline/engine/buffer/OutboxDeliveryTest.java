package fogline.engine.buffer;

import static fogline.engine.buffer.Guarantee.AT_LEAST_ONCE;
import static fogline.engine.buffer.Guarantee.EXACTLY_ONCE;
import static fogline.engine.buffer.Heard.until;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class OutboxDeliveryTest extends WithOutbox {
    @Test
    void aParcelThatComesAgainIsRejectedOnce() throws IOException {
        AtomicInteger failures = new AtomicInteger();
        other.failsBeforeCommit = () -> failures.incrementAndGet() > 0;
        byte[] state;
        try (Outbox outbox = open(null, EXACTLY_ONCE)) {
            write(outbox, 1, -2, -2);
            checkpoint(outbox);
            until(() -> failures.get() > 1);
            write(outbox, -2, 3);
            state = outbox.mark().state();
        }
        other.failsBeforeCommit = () -> false;
        settle(state, EXACTLY_ONCE);
        assertThat(other.values()).containsExactly(1L, 3L);
        assertThat(heard.rejects).containsExactly("-2", "-2", "-2");
    }

    @Test
    void parcelsAreBoundedInBytes() throws IOException {
        other.mostRecords = Integer.MAX_VALUE;
        try (Outbox outbox = open(null, EXACTLY_ONCE)) {
            write(outbox, new long[600_000]);
            checkpoint(outbox);
            until(outbox::isSettled);
        }
        assertThat(other.values().size()).isEqualTo(600_000);
        assertThat(other.parcels.stream().map(parcel -> 8 * (parcel.end() - parcel.first())))
                .allMatch(bytes -> bytes <= 2 << 20);
    }

    @Test
    void closingDeliversWhatMayBeSentAndNoMore() throws IOException {
        try (Outbox outbox = open(null, EXACTLY_ONCE)) {
            write(outbox, 1);
            checkpoint(outbox);
            write(outbox, 2);
        }
        assertThat(other.values()).containsExactly(1L);
    }

    @Test
    void closingInterruptsACourierThatHangs() throws IOException {
        List<String> events = new CopyOnWriteArrayList<>();
        Courier hanging = new Courier() {
            @Override
            public OptionalLong connect(String stream) {
                return OptionalLong.empty();
            }

            @Override
            public void send(Parcel parcel, Rejections rejects) throws IOException {
                try {
                    new CountDownLatch(1).await();
                } catch (InterruptedException e) {
                    events.add("interrupted");
                    throw new IOException(e);
                }
            }

            @Override
            public void close() {
                events.add("closed");
            }
        };
        try (Outbox outbox = open(null, AT_LEAST_ONCE, SCHEMA, hanging)) {
            write(outbox, 1);
        }
        assertThat(events).containsExactlyInAnyOrder("interrupted", "closed");
        assertThat(heard.notices).isEmpty();
    }
}
