package fogline.connectors.jdbc;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;

/** A way to a local server that passes the first commit on, and from then on carries no answer on that connection. */
final class DeafLink implements Closeable {
    private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
    private final AtomicReference<Socket> deaf = new AtomicReference<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    DeafLink(int serverPort) throws IOException {
        inBackground(() -> {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                inBackground(() -> carry(client, server));
                inBackground(() -> carry(server, client));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    boolean hasSwallowedACommit() {
        return deaf.get() != null;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
    }

    private Void carry(Socket from, Socket to) throws IOException {
        try (from;
                to) {
            byte[] bytes = new byte[1 << 16];
            for (int count; (count = from.getInputStream().read(bytes)) >= 0; ) {
                if (new String(bytes, 0, count, StandardCharsets.ISO_8859_1).contains("COMMIT")) {
                    deaf.compareAndSet(null, from);
                }
                if (!to.equals(deaf.get())) {
                    to.getOutputStream().write(bytes, 0, count);
                }
            }
            return null;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each task ends when its socket is closed.
    private void inBackground(Callable<Void> task) {
        threads.submit(task);
    }
}
