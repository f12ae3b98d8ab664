package fogline.connectors.mqtt;

import com.hivemq.client.internal.mqtt.MqttClientConnectionConfig;
import com.hivemq.client.mqtt.MqttClientBuilder;
import com.hivemq.client.mqtt.lifecycle.MqttClientConnectedContext;
import io.netty.channel.Channel;
import io.netty.handler.flush.FlushConsolidationHandler;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** One connection to a broker, from the attempt to its end. Callbacks run on its network thread, and must not block. */
final class Connection implements AutoCloseable {
    private static final int PACKETS_PER_WRITE = 256;
    private static final long FAREWELL_MILLIS = 1000;

    private final Protocol protocol;
    private final CompletableFuture<Channel> channel = new CompletableFuture<>();
    private final CompletableFuture<Throwable> ended = new CompletableFuture<>();

    Connection(MqttClientBuilder builder, boolean oldVersion) {
        MqttClientBuilder watched = builder.addConnectedListener(context -> channel.complete(channelOf(context)))
                .addDisconnectedListener(context -> ended.complete(context.getCause()));
        protocol = oldVersion
                ? new Version3(watched.useMqttVersion3().buildAsync())
                : new Version5(watched.useMqttVersion5().buildAsync());
    }

    Protocol protocol() {
        return protocol;
    }

    /** Gives the cause, once the connection is over or could not be made. */
    CompletableFuture<Throwable> ended() {
        return ended;
    }

    /** Stops or resumes reading, by a test that is made on the network thread. TCP then holds the broker back. */
    void readIf(BooleanSupplier wanted) {
        withChannel(open -> open.eventLoop().execute(() -> open.config().setAutoRead(wanted.getAsBoolean())));
    }

    /** Runs something that needs the network thread, which ends with the connection. */
    static void unlessEnded(Runnable action) {
        try {
            action.run();
        } catch (RejectedExecutionException e) {
            // The broker sends again whatever this leaves unacknowledged.
        }
    }

    /** Says goodbye after all acknowledgements so far, and hangs up, even if it is still connecting. */
    @Override
    public void close() {
        try {
            protocol.disconnect().get(FAREWELL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException | RejectedExecutionException e) {
            // The connection is broken already.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        withChannel(open -> {
            var unused = open.close();
        });
    }

    private void withChannel(Consumer<Channel> action) {
        var unused = channel.thenAccept(open -> unlessEnded(() -> action.accept(open)));
    }

    /** The client's public interface can neither pause reading nor gather its small writes, so these need its channel. */
    private static Channel channelOf(MqttClientConnectedContext context) {
        Channel channel = ((MqttClientConnectionConfig)
                        context.getClientConfig().getConnectionConfig().orElseThrow())
                .getChannel();
        channel.pipeline().addFirst(new FlushConsolidationHandler(PACKETS_PER_WRITE, true));
        return channel;
    }
}
