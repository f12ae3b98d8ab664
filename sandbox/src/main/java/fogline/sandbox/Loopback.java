package fogline.sandbox;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** The only address at which the brokers listen. */
public final class Loopback {
    public static final String HOST = "127.0.0.1";

    // From 32768 on, the system gives ports to any socket that asks, also between the choice of one and its use.
    private static final int FIRST_PORT = 20_000;
    private static final int PORTS = 12_000;
    private static final AtomicInteger TURN =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(PORTS));

    private Loopback() {}

    /** A port that stays free until a server takes it, or takes it again. Each call gives another. */
    public static int freePort() throws IOException {
        for (int tried = 0; tried < PORTS; tried++) {
            try {
                return tryOut(FIRST_PORT + Math.floorMod(TURN.getAndIncrement(), PORTS));
            } catch (BindException taken) {
                // The next may be free.
            }
        }
        throw new IOException("no port from " + FIRST_PORT + " to " + (FIRST_PORT + PORTS - 1) + " is free");
    }

    /** Gives the port if it is free, and for 0 any free one. A broker that finds its port taken says so far less clearly. */
    static int probe(int port) throws IOException {
        try {
            return port == 0 ? freePort() : tryOut(port);
        } catch (BindException e) {
            throw new IOException("cannot listen on port " + port + " (" + e.getMessage() + ")", e);
        }
    }

    private static int tryOut(int port) throws IOException {
        new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
        return port;
    }
}
