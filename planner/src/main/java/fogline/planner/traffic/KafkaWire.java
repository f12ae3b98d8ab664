package fogline.planner.traffic;

import fogline.planner.sites.Resources;

/**
 * What a link's stream takes in Kafka's protocol. Sizes are those of TCP's payload, with the answers.
 *
 * @param recordBytes in Avro, with the record's time
 * @param nameBytes of the stream's name, which is in every message and in the topic's name
 * @param atOnce whether it sends without waiting for a checkpoint
 */
public record KafkaWire(Pace pace, double recordBytes, int nameBytes, boolean live, boolean atOnce) {
    /** The mean, with a checkpoint every second. */
    private static final double CHECKPOINT_WAIT_MILLIS = 500;

    /** A link's header, and Kafka's around one message. */
    private static final int MESSAGE = 52;

    private static final int RECORD_BATCH = 61;
    private static final int PRODUCE = 56 + 66;
    private static final int FETCH = 85 + 77;

    /** A second's questions about the topic's end and its description, as measured. */
    private static final int SURVEYS = 300;

    private static final double TICKS = 5;
    private static final double HEARTBEATS = 0.2;

    private static final double BROKER_MILLIS = 1;

    private static final double CORES_PER_REQUEST = 300e-6;
    private static final double CORES_PER_MESSAGE = 30e-6;
    private static final double CORES_PER_BYTE = 10e-9;
    private static final double MEMORY_PER_END = 4 << 20;

    /** One end's share of a link. The bandwidth is that between it and the broker. */
    public Resources writer(double roundTripMillis) {
        double requests = requests(roundTripMillis);
        return end(requests, requests * (PRODUCE + RECORD_BATCH));
    }

    /** The reader is sent the batches as the writer made them. */
    public Resources reader(double writerRoundTripMillis, double roundTripMillis) {
        double batches = requests(writerRoundTripMillis);
        double fetches = Math.min(batches, mostRequests(roundTripMillis));
        return end(fetches, fetches * FETCH + batches * RECORD_BATCH + SURVEYS);
    }

    /** How long a record waits at its writer on average: for a checkpoint, or for the answer to the request before. */
    public double waitMillis(double roundTripMillis) {
        double busy = Math.min(1, offered() / mostRequests(roundTripMillis));
        return (atOnce ? 0 : CHECKPOINT_WAIT_MILLIS) + busy * roundTripMillis / 2;
    }

    public double messageBytes() {
        return MESSAGE + nameBytes + (pace.batches() == 0 ? 0 : recordBytes * pace.records() / pace.batches());
    }

    private Resources end(double requests, double framing) {
        double messages = pace.batches() + timeAlone();
        double bytes = pace.records() * recordBytes + messages * (MESSAGE + nameBytes) + framing;
        return new Resources(
                requests * CORES_PER_REQUEST + messages * CORES_PER_MESSAGE + bytes * CORES_PER_BYTE,
                MEMORY_PER_END,
                bytes);
    }

    /** One is under way at a time, and takes all the messages that have gathered. */
    private double requests(double roundTripMillis) {
        return Math.min(offered(), mostRequests(roundTripMillis));
    }

    private double offered() {
        return (atOnce ? pace.batches() : pace.busy()) + timeAlone();
    }

    private static double mostRequests(double roundTripMillis) {
        return 1000 / (roundTripMillis + BROKER_MILLIS);
    }

    /** Messages without records. None overtakes records that wait for a checkpoint. */
    private double timeAlone() {
        double unhindered = atOnce ? 1 : 1 - pace.waiting();
        return live ? Math.max(Math.min(TICKS, pace.moves()) * unhindered, HEARTBEATS - pace.batches()) : 0;
    }
}
