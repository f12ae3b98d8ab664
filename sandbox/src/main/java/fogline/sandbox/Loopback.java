package fogline.sandbox;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** The only address at which the brokers listen. */
public final class Loopback {
    public static final String HOST = "127.0.0.1";

    private Loopback() {}

    public static int freePort() throws IOException {
        return probe(0);
    }

    /** Gives the port if it is free, and for 0 any free one. A broker that finds its port taken says so far less clearly. */
    static int probe(int port) throws IOException {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (BindException e) {
            throw new IOException("cannot listen on port " + port + " (" + e.getMessage() + ")", e);
        }
    }
}
