package fogline.bench.feed;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;

/** Sends a recording to its first client on loopback, and keeps the connection open. */
final class PostServer implements Closeable {
    private final Recording recording;
    private final ServerSocketChannel listener;
    private final CompletableFuture<Long> connectedAt = new CompletableFuture<>();
    private final Thread thread = new Thread(this::serve, "posts");

    PostServer(Recording recording) throws IOException {
        this.recording = recording;
        listener = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        thread.start();
    }

    String uri() {
        return recording.protocol().scheme() + "://127.0.0.1:"
                + listener.socket().getLocalPort();
    }

    /** The {@link System#nanoTime} at which the client connected. */
    long connectedAt() {
        return connectedAt.join();
    }

    @Override
    public void close() throws IOException {
        thread.interrupt();
        listener.close();
    }

    private void serve() {
        try (SocketChannel client = listener.accept();
                FileChannel file = FileChannel.open(recording.file())) {
            connectedAt.complete(System.nanoTime());
            InputStream in = Channels.newInputStream(client);
            Scanner request = new Scanner(in, US_ASCII).useDelimiter("\r\n\r\n");
            client.write(US_ASCII.encode(recording.protocol().answer(request.next())));
            for (long sent = 0; sent < file.size(); ) {
                sent += file.transferTo(sent, file.size() - sent, client);
            }
            in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            connectedAt.completeExceptionally(e);
        }
    }
}
