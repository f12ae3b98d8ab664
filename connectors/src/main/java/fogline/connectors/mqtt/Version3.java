package fogline.connectors.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.hivemq.client.mqtt.MqttGlobalPublishFilter;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt3.Mqtt3AsyncClient;
import com.hivemq.client.mqtt.mqtt3.message.auth.Mqtt3SimpleAuth;
import com.hivemq.client.mqtt.mqtt3.message.subscribe.suback.Mqtt3SubAckReturnCode;
import fogline.connectors.BrokerUri;
import io.reactivex.Flowable;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** MQTT 3.1.1. */
record Version3(Mqtt3AsyncClient client) implements Protocol {
    @Override
    public CompletableFuture<?> connect(BrokerUri login, boolean persistent) {
        var connect = client.connectWith().keepAlive(KEEP_ALIVE_SECONDS).cleanSession(!persistent);
        return login.user()
                .map(user -> connect.simpleAuth(credentials(user, login.password())))
                .orElse(connect)
                .send();
    }

    /** In this version every subscription brings the retained messages, so unwanted ones are dropped here. */
    @Override
    public Flowable<Incoming> messages(boolean withRetained) {
        return client.toRx()
                .publishes(MqttGlobalPublishFilter.ALL, true)
                .filter(message -> {
                    boolean wanted = withRetained || !message.isRetain();
                    if (!wanted) {
                        message.acknowledge();
                    }
                    return wanted;
                })
                .map(message -> new Incoming(
                        message.getTopic(), message.getPayloadAsBytes(), message.isRetain(), message::acknowledge));
    }

    @Override
    public CompletableFuture<Boolean> subscribe(String filter, boolean withRetained) {
        return client.subscribeWith()
                .topicFilter(filter)
                .qos(MqttQos.AT_LEAST_ONCE)
                .send()
                .thenApply(reply -> !reply.getReturnCodes().contains(Mqtt3SubAckReturnCode.SUCCESS_MAXIMUM_QOS_0));
    }

    @Override
    public CompletableFuture<?> publish(Outgoing message) {
        return client.publishWith()
                .topic(message.topic())
                .payload(message.payload())
                .qos(MqttQos.AT_LEAST_ONCE)
                .retain(message.retain())
                .send();
    }

    @Override
    public CompletableFuture<?> disconnect() {
        return client.disconnect();
    }

    private static Mqtt3SimpleAuth credentials(String user, Optional<String> password) {
        var named = Mqtt3SimpleAuth.builder().username(user);
        return password.map(text -> named.password(text.getBytes(UTF_8)))
                .orElse(named)
                .build();
    }
}
