package fogline.api.io;

/**
 * One message of a broker or a network peer, which holds any number of whole records.
 *
 * @param topic what {@code $topic} gives
 * @param key what {@code $key} gives; empty if it has none
 * @param received when it arrived, in nanoseconds since the epoch
 * @param stream with {@code number}, its place for a reject, which is shown as {@code stream:number}
 */
public record Message(byte[] payload, String topic, byte[] key, long received, String stream, long number) {
    public String where() {
        return stream + ":" + number;
    }

    public Message withPayload(byte[] other) {
        return new Message(other, topic, key, received, stream, number);
    }
}
