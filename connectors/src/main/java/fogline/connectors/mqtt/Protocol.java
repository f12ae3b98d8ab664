package fogline.connectors.mqtt;

import com.hivemq.client.mqtt.datatypes.MqttTopic;
import fogline.connectors.BrokerUri;
import io.reactivex.Flowable;
import java.util.concurrent.CompletableFuture;

/**
 * A client for one connection, in one version of MQTT. All that it sends has QoS 1. The two read alike, but the
 * library gives each version builders and messages of unrelated types, so they cannot share those calls.
 */
sealed interface Protocol permits Version3, Version5 {
    int KEEP_ALIVE_SECONDS = 30;

    /**
     * A message from the broker.
     *
     * @param retained whether it was published before the subscription, and kept
     */
    record Incoming(MqttTopic topic, byte[] payload, boolean retained, Runnable acknowledge) {}

    /**
     * A message for the broker.
     *
     * @param id the same each time that it is sent
     */
    record Outgoing(String topic, byte[] payload, boolean retain, String id) {}

    /** Logs in. The broker keeps a persistent session between connections. */
    CompletableFuture<?> connect(BrokerUri login, boolean persistent);

    /** Every message, even those that come before a subscription. Each must be acknowledged. */
    Flowable<Incoming> messages(boolean withRetained);

    /** Gives whether the broker granted QoS 1, rather than 0. */
    CompletableFuture<Boolean> subscribe(String filter, boolean withRetained);

    CompletableFuture<?> publish(Outgoing message);

    CompletableFuture<?> disconnect();
}
