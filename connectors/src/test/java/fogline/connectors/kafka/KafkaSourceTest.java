package fogline.connectors.kafka;

import static fogline.connectors.kafka.Cluster.times;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.Source;
import fogline.connectors.RunningFlow;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class KafkaSourceTest extends WithCluster {
    private static final String FIRST_WINDOW = "{\"window_start\":0,\"window_end\":10,\"n\":%d}";

    @Test
    void readsOnlyWhatIsCommittedAndNamesTheOffsetOfABadMessage() throws Exception {
        cluster.create("mixed", 1);
        try (KafkaProducer<String, String> producer = cluster.producer(Map.of("transactional.id", "mixed"))) {
            producer.initTransactions();
            producer.beginTransaction();
            producer.send(new ProducerRecord<>("mixed", "{\"t\":0}")).get();
            producer.abortTransaction();
            producer.beginTransaction();
            for (String value : Arrays.asList("[{\"t\":1},{\"t\":9007199254740993}]", "{oops", null)) {
                producer.send(new ProducerRecord<>("mixed", "k", value)).get();
            }
            producer.commitTransaction();
        }
        org.awaitility.Awaitility.await().until(() -> cluster.values("mixed").size() == 3);
        String text = toFile("mixed", "until: end").replace("t: long", "t: long, key: {type: string, from: $key}");
        try (RunningFlow flow = RunningFlow.start(folder, text)) {
            flow.finish();
            assertThat(written()).containsExactly("{\"t\":1,\"key\":\"k\"}", "{\"t\":9007199254740993,\"key\":\"k\"}");
            assertThat(flow.rejects()).singleElement().asString().contains("mixed-0:3", "{oops");
        }
    }

    @Test
    void waitsForItsTopicAndReadsPartitionsThatAreAddedLater() throws Exception {
        try (RunningFlow flow = RunningFlow.start(folder, toFile("later", ""))) {
            flow.until(() -> flow.notices().toString().contains("does not exist"));
            cluster.create("later", 1);
            cluster.send("later", 0, times(1));
            flow.until(() -> written().size() == 1);
            cluster.admin()
                    .createPartitions(Map.of("later", NewPartitions.increaseTo(2)))
                    .all()
                    .get();
            cluster.send("later", 1, times(2));
            flow.until(() -> written().size() == 2);
        }
        assertThat(written()).containsExactly(times(1, 2));
    }

    @Test
    void messagesThatExpiredUnreadAreAnError() throws Exception {
        readOneAndStop("expiring");
        cluster.send("expiring", 0, times(2, 3));
        deleteBefore("expiring", 2);
        assertThatThrownBy(RunningFlow.start(folder, toFile("expiring", ""))::finish)
                .rootCause()
                .hasMessageContaining("no longer has offset 1");
    }

    @Test
    void aFirstStartBeginsAtTheEarliestMessageThatIsLeft() throws Exception {
        cluster.create("trimmed", 1);
        cluster.send("trimmed", 0, times(1, 2, 3));
        deleteBefore("trimmed", 2);
        RunningFlow.start(folder, toFile("trimmed", "until: end")).finish();
        assertThat(written()).containsExactly(times(3));
    }

    @Test
    void aTopicThatWasMadeAnewIsAnErrorEvenIfItHasTheOffset() throws Exception {
        readOneAndStop("remade");
        cluster.admin().deleteTopics(List.of("remade")).all().get();
        cluster.create("remade", 1);
        cluster.send("remade", 0, times(7, 8));
        assertThatThrownBy(RunningFlow.start(folder, toFile("remade", ""))::finish)
                .rootCause()
                .hasMessageContaining("made anew");
        assertThat(written()).containsExactly(times(1));
    }

    @Test
    void filteredRecordsMoveTheirPartitionsTime() throws Exception {
        cluster.create("filtered", 2);
        cluster.send("filtered", 0, times(1, 11));
        cluster.send("filtered", 1, times(2, 12));
        assertFirstWindow("filtered", "1h", "t % 2 = 1", 1);
    }

    @Test
    void aPartitionThatNeverSpokeStopsHoldingTimeOnceIdle() throws Exception {
        cluster.create("silent", 2);
        cluster.send("silent", 0, times(1, 11));
        assertFirstWindow("silent", "200ms", "true", 1);
    }

    @Test
    void aPartitionIsNotCalledCaughtUpAtATimeWhenItHadMoreWaiting() throws Exception {
        cluster.create("blocked", 2);
        cluster.send("blocked", 0, times(1, 25));
        Source source = Sources.open(folder, toFile("blocked", ""));
        try (source) {
            Sources.untilPulse(source, pulse -> pulse.partitions().get("blocked-1") == Pulse.Status.CAUGHT_UP);
            // The flow is blocked, and asks for nothing.
            cluster.send("blocked", 1, times(2));
            long waitingSince = System.nanoTime();
            Thread.sleep(3 * Pulse.INTERVAL_MILLIS);
            for (Piece piece = source.next(); !piece.partition().equals("blocked-1"); piece = source.next()) {
                if (piece instanceof Pulse pulse && pulse.ticks() - waitingSince > 0) {
                    assertThat(pulse.partitions()).containsEntry("blocked-1", Pulse.Status.BEHIND);
                }
            }
        }
    }

    private void assertFirstWindow(String topic, String idle, String filter, int count) throws IOException {
        try (RunningFlow flow = RunningFlow.start(folder, """
                steps:
                  in: {read: {uri: '%s', fields: {t: {type: long, unit: s}}, time: t, lateness: 0s, idle: %s}}
                  kept: {filter: '%s'}
                  counted: {window: {size: 10s, compute: {n: count(*)}}}
                  out: {write: out.jsonl}
                """.formatted(cluster.uri(topic), idle, filter))) {
            flow.until(() -> !written().isEmpty());
            assertThat(written()).startsWith(FIRST_WINDOW.formatted(count));
        }
    }

    private void readOneAndStop(String topic) throws Exception {
        cluster.create(topic, 1);
        cluster.send(topic, 0, times(1));
        try (RunningFlow flow = RunningFlow.start(folder, toFile(topic, ""))) {
            flow.until(() -> written().size() == 1);
        }
    }

    private static void deleteBefore(String topic, long offset) throws Exception {
        cluster.admin()
                .deleteRecords(Map.of(new TopicPartition(topic, 0), RecordsToDelete.beforeOffset(offset)))
                .all()
                .get();
    }
}
