package fogline.cluster.member;

import com.hazelcast.instance.impl.Node;
import com.hazelcast.internal.util.ByteArrayProcessor;
import com.hazelcast.nio.serialization.HazelcastSerializationException;
import fogline.engine.buffer.Waiting;
import fogline.engine.format.Versioned;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Seals what a node multicasts, so that nothing is deserialised from a sender without the secret. A datagram is a tag,
 * a version, whether the sender asks who is there, its address, and Hazelcast's message.
 */
final class Datagrams {
    private static final int VERSION = 1;
    private static final int TAG_BYTES = 32;
    private static final int KNOCKS = 4;
    private static final long KNOCK_MILLIS = 200;

    private interface Step {
        byte[] apply(byte[] bytes) throws IOException;
    }

    private record Processor(Step step) implements ByteArrayProcessor {
        @Override
        public byte[] process(byte[] bytes) {
            try {
                return step.apply(bytes);
            } catch (IOException e) {
                throw new HazelcastSerializationException(e);
            }
        }

        @Override
        public byte[] process(byte[] bytes, int offset, int length) {
            return process(Arrays.copyOfRange(bytes, offset, offset + length));
        }

        @Override
        public byte[] process(byte[] bytes, int offset, int length, byte[] unused) {
            return process(bytes, offset, length);
        }
    }

    private final Node node;
    private final SiteSecret secret;
    private final Runnable metStranger;
    private final Set<InetSocketAddress> heard = ConcurrentHashMap.newKeySet();
    private volatile boolean knocking;

    Datagrams(Node node, SiteSecret secret, Runnable metStranger) {
        this.node = node;
        this.secret = secret;
        this.metStranger = metStranger;
    }

    ByteArrayProcessor sealing() {
        return new Processor(message -> {
            byte[] body = Versioned.write(VERSION, out -> {
                out.writeBoolean(knocking);
                out.writeUTF(node.getThisAddress().getHost());
                out.writeInt(node.getThisAddress().getPort());
                out.write(message);
            });
            return ByteBuffer.allocate(TAG_BYTES + body.length)
                    .put(secret.authority().tag(body))
                    .put(body)
                    .array();
        });
    }

    ByteArrayProcessor opening() {
        return new Processor(datagram -> {
            byte[] body = Arrays.copyOfRange(datagram, Math.min(TAG_BYTES, datagram.length), datagram.length);
            if (!MessageDigest.isEqual(secret.authority().tag(body), Arrays.copyOf(datagram, TAG_BYTES))) {
                metStranger.run();
                throw new IOException("not from this site");
            }
            DataInputStream in = Versioned.read(VERSION, body);
            if (in.readBoolean() && node.getClusterService().isJoined()) {
                node.multicastService.send(node.createSplitBrainJoinMessage());
            }
            InetSocketAddress sender = InetSocketAddress.createUnresolved(in.readUTF(), in.readInt());
            if (knocking) {
                heard.add(sender);
            }
            return in.readAllBytes();
        });
    }

    /** Finds the nodes that have the secret, whatever their store. Hazelcast would ignore those with another. */
    List<InetSocketAddress> knock() throws IOException {
        knocking = true;
        try {
            for (int knock = 0; knock < KNOCKS; knock++) {
                node.multicastService.send(node.createJoinRequest(null));
                Waiting.sleep(KNOCK_MILLIS);
            }
            return List.copyOf(heard);
        } finally {
            knocking = false;
        }
    }
}
