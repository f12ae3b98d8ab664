package fogline.connectors.mqtt;

import com.hivemq.client.mqtt.exceptions.ConnectionClosedException;
import com.hivemq.client.mqtt.exceptions.MqttEncodeException;
import com.hivemq.client.mqtt.mqtt3.exceptions.Mqtt3ConnAckException;
import com.hivemq.client.mqtt.mqtt3.exceptions.Mqtt3SubAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5ConnAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5DisconnectException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5PubAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5SubAckException;
import com.hivemq.client.mqtt.mqtt5.message.connect.connack.Mqtt5ConnAckReasonCode;
import io.netty.handler.ssl.NotSslRecordException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.security.cert.CertPathBuilderException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Tells the client's failures apart, and puts them into words. */
final class Failures {
    private Failures() {}

    /** Brokers without MQTT 5 turn it down in many ways, so this rules out only the failures with another cause. */
    static boolean mayBeOfVersion(Throwable failure) {
        return find(failure, Mqtt5ConnAckException.class)
                .map(refusal ->
                        refusal.getMqttMessage().getReasonCode() == Mqtt5ConnAckReasonCode.UNSUPPORTED_PROTOCOL_VERSION)
                .orElseGet(() -> !isAny(
                        failure,
                        ConnectException.class,
                        NoRouteToHostException.class,
                        UnknownHostException.class,
                        SSLException.class));
    }

    /** Whether the broker was reached, and turned the client away. */
    static boolean needsTheUser(Throwable failure) {
        return isAny(
                failure,
                Mqtt3ConnAckException.class,
                Mqtt5ConnAckException.class,
                Mqtt3SubAckException.class,
                Mqtt5SubAckException.class,
                SSLException.class);
    }

    /** Why the broker will never take a message; empty if it may later. */
    static Optional<String> refusal(Throwable failure) {
        return find(failure, Mqtt5PubAckException.class)
                .map(refusal -> refusal.getMqttMessage().getReasonCode())
                .filter(code -> switch (code) {
                    case NOT_AUTHORIZED, TOPIC_NAME_INVALID, PAYLOAD_FORMAT_INVALID -> true;
                    default -> false;
                })
                .map(Failures::words)
                .or(() -> find(failure, MqttEncodeException.class)
                        .map(tooLarge -> "it is larger than the broker allows"));
    }

    static String describe(Throwable failure) {
        return causes(failure)
                .flatMap(cause -> known(cause).stream())
                .findFirst()
                .orElseGet(() -> describeRoot(failure));
    }

    private static Optional<String> known(Throwable cause) {
        String words = null;
        if (cause instanceof Mqtt5ConnAckException refusal) {
            words = login(refusal.getMqttMessage().getReasonCode());
        } else if (cause instanceof Mqtt3ConnAckException refusal) {
            words = login(refusal.getMqttMessage().getReturnCode());
        } else if (cause instanceof Mqtt5SubAckException refusal) {
            words = "it refused the subscription ("
                    + words(refusal.getMqttMessage().getReasonCodes().get(0)) + ")";
        } else if (cause instanceof Mqtt3SubAckException) {
            words = "it refused the subscription";
        } else if (cause instanceof Mqtt5PubAckException refusal) {
            words = "it refused a message (" + words(refusal.getMqttMessage().getReasonCode()) + ")";
        } else if (cause instanceof Mqtt5DisconnectException farewell) {
            words = "the connection was ended ("
                    + words(farewell.getMqttMessage().getReasonCode()) + ")";
        } else if (cause instanceof UnknownHostException) {
            words = "there is no such host";
        } else if (cause instanceof NotSslRecordException) {
            words = "it does not speak TLS on this port";
        } else if (cause instanceof CertPathBuilderException) {
            words = "its certificate is not trusted. Give its issuer's as \"ca\"";
        }
        return Optional.ofNullable(words);
    }

    private static String describeRoot(Throwable failure) {
        Throwable root = causes(failure).reduce((outer, inner) -> inner).orElseThrow();
        String message = Objects.requireNonNullElse(root.getMessage(), "");
        if (message.isEmpty() || (root instanceof ConnectionClosedException && message.contains("without"))) {
            return "it closed the connection";
        }
        String phrase = message.matches("(?s)[A-Z][a-z].*")
                ? Character.toLowerCase(message.charAt(0)) + message.substring(1)
                : message;
        return find(failure, SSLException.class).isPresent() ? "TLS failed: " + phrase : phrase;
    }

    private static String login(Enum<?> code) {
        boolean ofLogin = Set.of("NOT_AUTHORIZED", "BAD_USER_NAME_OR_PASSWORD").contains(code.name());
        return (ofLogin ? "it refused the user or password (" : "it refused (") + words(code) + ")";
    }

    private static String words(Enum<?> code) {
        return code.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static boolean isAny(Throwable failure, Class<?>... kinds) {
        return Stream.of(kinds).anyMatch(kind -> find(failure, kind).isPresent());
    }

    private static <T> Optional<T> find(Throwable failure, Class<T> kind) {
        return causes(failure).filter(kind::isInstance).map(kind::cast).findFirst();
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }
}
