package fogline.connectors.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.hivemq.client.mqtt.MqttGlobalPublishFilter;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt5.Mqtt5AsyncClient;
import com.hivemq.client.mqtt.mqtt5.datatypes.Mqtt5UserProperties;
import com.hivemq.client.mqtt.mqtt5.datatypes.Mqtt5UserProperty;
import com.hivemq.client.mqtt.mqtt5.message.auth.Mqtt5SimpleAuth;
import com.hivemq.client.mqtt.mqtt5.message.connect.Mqtt5Connect;
import com.hivemq.client.mqtt.mqtt5.message.subscribe.Mqtt5RetainHandling;
import com.hivemq.client.mqtt.mqtt5.message.subscribe.suback.Mqtt5SubAckReasonCode;
import fogline.connectors.BrokerUri;
import io.reactivex.Flowable;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** MQTT 5. It lets a broker send thousands of messages ahead, so that one sync of the spool serves them all. */
record Version5(Mqtt5AsyncClient client) implements Protocol {
    static final String ID_PROPERTY = "fogline-id";

    /** One below the protocol's default, which the client would leave unsaid. Mosquitto then sends only 20 ahead. */
    private static final int MOST_AHEAD = 65_534;

    @Override
    public CompletableFuture<?> connect(BrokerUri login, boolean persistent) {
        var connect = client.connectWith()
                .keepAlive(KEEP_ALIVE_SECONDS)
                .restrictions()
                .receiveMaximum(MOST_AHEAD)
                .applyRestrictions()
                .cleanStart(!persistent)
                .sessionExpiryInterval(persistent ? Mqtt5Connect.NO_SESSION_EXPIRY : 0);
        return login.user()
                .map(user -> connect.simpleAuth(credentials(user, login.password())))
                .orElse(connect)
                .send();
    }

    @Override
    public Flowable<Incoming> messages(boolean withRetained) {
        return client.toRx()
                .publishes(MqttGlobalPublishFilter.ALL, true)
                .map(message -> new Incoming(
                        message.getTopic(), message.getPayloadAsBytes(), message.isRetain(), message::acknowledge));
    }

    @Override
    public CompletableFuture<Boolean> subscribe(String filter, boolean withRetained) {
        return client.subscribeWith()
                .topicFilter(filter)
                .qos(MqttQos.AT_LEAST_ONCE)
                .retainHandling(withRetained ? Mqtt5RetainHandling.SEND : Mqtt5RetainHandling.DO_NOT_SEND)
                .send()
                .thenApply(reply -> !reply.getReasonCodes().contains(Mqtt5SubAckReasonCode.GRANTED_QOS_0));
    }

    @Override
    public CompletableFuture<?> publish(Outgoing message) {
        return client.publishWith()
                .topic(message.topic())
                .payload(message.payload())
                .qos(MqttQos.AT_LEAST_ONCE)
                .retain(message.retain())
                .userProperties(Mqtt5UserProperties.of(Mqtt5UserProperty.of(ID_PROPERTY, message.id())))
                .send();
    }

    @Override
    public CompletableFuture<?> disconnect() {
        return client.disconnect();
    }

    private static Mqtt5SimpleAuth credentials(String user, Optional<String> password) {
        var named = Mqtt5SimpleAuth.builder().username(user);
        return password.map(text -> named.password(text.getBytes(UTF_8)))
                .orElse(named)
                .build();
    }
}
