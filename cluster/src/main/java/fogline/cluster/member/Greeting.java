package fogline.cluster.member;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/**
 * What a node tells one that has the secret and is about to join.
 *
 * @param store where the node sees its store
 */
record Greeting(String storeId, String store, int partitions, Stage stage) {
    /** The application protocol that asks for it. */
    static final String PROTOCOL = "fogline-greeting-2";

    enum Stage {
        /** It would still take another node's store for its own. */
        OPEN,
        SETTLED,
        /** It is part of a site, if only of its own. */
        JOINED
    }

    static Greeting read(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        return new Greeting(in.readUTF(), in.readUTF(), in.readInt(), Stage.valueOf(in.readUTF()));
    }

    boolean isSettled() {
        return stage != Stage.OPEN;
    }

    boolean hasStoreOf(Greeting other) {
        return storeId.equals(other.storeId);
    }

    /** Words that follow the name of this greeting's node. */
    String partitionsUnlike(Greeting own) {
        return "has " + partitions + " partitions, and this one " + own.partitions
                + ". Give all nodes the same -Dhazelcast.partition.count";
    }

    ByteBuffer toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF(storeId);
        out.writeUTF(store);
        out.writeInt(partitions);
        out.writeUTF(stage.name());
        return ByteBuffer.wrap(bytes.toByteArray());
    }
}
