package fogline.engine.buffer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Batch;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.io.CannotResume;
import fogline.api.io.Decoding;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SpoolTest {
    private static final long LARGE = 1 << 30;
    private static final long SMALL = 4 << 10;

    @TempDir
    Path folder;

    private final Heard heard = new Heard();
    private final List<Message> read = new ArrayList<>();
    private final List<Long> acknowledged = Collections.synchronizedList(new ArrayList<>());

    @Test
    void messagesAreAcknowledgedInOrderAndComeBackWhole() throws IOException {
        try (Spool spool = open(null, LARGE)) {
            for (long value = 0; value < 20_000; value++) {
                append(spool, value);
            }
        }
        assertThat(acknowledged).isEqualTo(Heard.numbers(0, 20_000));
        try (Spool spool = open(null, LARGE)) {
            assertThat(heard.gauges.get("spool_bytes").getAsLong()).isPositive();
            assertThat(rest(spool)).isEqualTo(acknowledged);
            assertThat(heard.gauges.get("spool_bytes").getAsLong()).isZero();
        }
        assertThat(read.get(7))
                .usingRecursiveComparison()
                .isEqualTo(new Message("7".getBytes(UTF_8), "größe", new byte[] {1}, 7, "broker", 8));
    }

    @Test
    void theCheckpointBeforeTheNewestCanBeFallenBackTo() throws IOException {
        List<byte[]> positions = new ArrayList<>();
        try (Spool spool = open(null, 1024)) {
            for (long value = 0; value < 30; value++) {
                positions.add(pass(spool, value));
                spool.committed(positions.get((int) value));
            }
        }
        assertThatThrownBy(() -> open(positions.get(0), 1024)).isInstanceOf(CannotResume.class);
        try (Spool spool = open(positions.get(28), 1024)) {
            assertThat(rest(spool)).containsExactly(29L);
        }
    }

    @Test
    void aFreshStartReadsWhatNoCheckpointCovered() throws IOException {
        try (Spool spool = open(null, LARGE)) {
            spool.committed(pass(spool, 0));
            spool.committed(pass(spool, 1));
            pass(spool, 2);
            append(spool, 3);
        }
        try (Spool spool = open(null, LARGE)) {
            assertThat(spool.hasUnread()).isTrue();
            assertThat(rest(spool)).containsExactly(2L, 3L);
        }
    }

    @Test
    void fallingBackToBeforeTheFirstMessageSkipsNothing() throws IOException {
        try (Spool spool = open(null, LARGE)) {
            spool.committed(pass(spool, 0));
        }
        try (Spool spool = open(null, LARGE)) {
            assertThat(rest(spool)).containsExactly(0L);
        }
    }

    @Test
    void aPositionOfAnotherSpoolIsRefused() throws IOException {
        byte[] position;
        try (Spool spool = open(null, LARGE)) {
            position = pass(spool, 0);
        }
        Files.move(folder.resolve("spool"), folder.resolve("gone"));
        assertThatThrownBy(() -> open(position, LARGE))
                .isInstanceOf(CannotResume.class)
                .hasMessageContaining("deleted or replaced");
    }

    @Test
    void aFullSpoolPushesBackSaysSoOnceAndEmptiesAgain() throws IOException {
        try (Spool spool = open(null, SMALL)) {
            for (int round = 0; round < 3; round++) {
                int taken = 0;
                while (spool.tryAppend(message(taken), () -> {})) {
                    taken++;
                }
                assertThat(taken).isBetween(1, (int) SMALL / 20);
                while (spool.hasUnread()) {
                    byte[] position = spool.next().position();
                    if (position != null) {
                        spool.committed(position);
                    }
                }
            }
        }
        assertThat(heard.notices).singleElement().asString().contains("the spool is full");
    }

    @Test
    void closingReleasesASenderThatWaits() throws IOException {
        CompletableFuture<Void> sending;
        try (Spool spool = open(null, SMALL)) {
            sending = CompletableFuture.runAsync(() -> assertThatThrownBy(() -> {
                        while (true) {
                            append(spool, 1);
                        }
                    })
                    .hasMessage("the spool is closed"));
            Heard.until(() -> !heard.notices.isEmpty());
        }
        sending.join();
    }

    @Test
    void itIsCaughtUpOnlyWhenConnectedAndAllIsRead() throws IOException {
        try (Spool spool = open(null, LARGE)) {
            spool.connected(true);
            append(spool, 0);
            assertThat(nextStatus(spool)).isEqualTo(Pulse.Status.BEHIND);
            Heard.until(() -> !acknowledged.isEmpty());
            nextRecords(spool);
            assertThat(nextStatus(spool)).isEqualTo(Pulse.Status.CAUGHT_UP);
            spool.connected(false);
            assertThat(nextStatus(spool)).isEqualTo(Pulse.Status.DISCONNECTED);
        }
    }

    private Spool open(byte[] position, long capacity) throws IOException {
        Decoding keeping = new Decoding() {
            @Override
            public List<Field> fields() {
                return List.of();
            }

            @Override
            public Source open(InputStream bytes, String name, ReadContext context) {
                throw new AssertionError("a spool has no stream");
            }

            @Override
            public Piece messages(List<Message> messages, ReadContext context) {
                read.addAll(messages);
                return Piece.of(Batch.of(context.schema(), 0));
            }
        };
        ReadContext context = new ReadContext(new Schema(List.of(), null), new BitSet(), folder, position, heard);
        return Spool.open(context, keeping, capacity, () -> {});
    }

    private static Message message(long value) {
        return new Message(Long.toString(value).getBytes(UTF_8), "größe", new byte[] {1}, value, "broker", 0);
    }

    private void append(Spool spool, long value) throws IOException {
        spool.append(message(value), () -> acknowledged.add(value));
    }

    /** Adds a message, reads it, and gives the position after it. */
    private byte[] pass(Spool spool, long value) throws IOException {
        append(spool, value);
        return nextRecords(spool).position();
    }

    private Piece nextRecords(Spool spool) throws IOException {
        int before = read.size();
        Piece piece;
        do {
            piece = spool.next();
        } while (piece != null && read.size() == before);
        return piece;
    }

    private List<Long> rest(Spool spool) throws IOException {
        read.clear();
        spool.end();
        while (nextRecords(spool) != null) {
            assertThat(heard.failures).isEmpty();
        }
        return read.stream()
                .map(message -> Long.valueOf(new String(message.payload(), UTF_8)))
                .toList();
    }

    private static Pulse.Status nextStatus(Spool spool) throws IOException {
        return ((Pulse) spool.next()).partitions().get("");
    }
}
