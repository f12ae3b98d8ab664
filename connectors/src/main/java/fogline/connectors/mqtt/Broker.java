package fogline.connectors.mqtt;

import fogline.api.data.Names;
import fogline.api.io.Endpoint;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Shapes;
import fogline.connectors.BrokerUri;
import fogline.connectors.tls.Tls;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a broker is, and how to speak to it.
 *
 * @param tls empty for a plain connection
 */
record Broker(BrokerUri uri, Optional<Tls> tls, String version) {
    static final String OLD_VERSION = "3.1.1";
    static final String ANY_VERSION = "auto";

    private static final Option<String> VERSION = Option.withDefault(
            "version",
            Shapes.choice(List.of(ANY_VERSION, OLD_VERSION, "5")),
            ANY_VERSION,
            "The version of MQTT. `auto` is 5 if the broker has it, and otherwise 3.1.1.");
    static final List<Option<?>> OPTIONS = Stream.concat(
                    Stream.of(BrokerUri.USER, BrokerUri.PASSWORD, VERSION), Tls.OPTIONS.stream())
            .toList();

    private static final int PLAIN_PORT = 1883;
    private static final int TLS_PORT = 8883;

    static Broker of(Endpoint endpoint) {
        boolean secure = Names.fold(endpoint.uri().text()).startsWith("mqtts");
        BrokerUri uri = BrokerUri.of(endpoint, secure ? TLS_PORT : PLAIN_PORT);
        if (uri.servers().size() > 1) {
            throw endpoint.uri().mistake("an MQTT URI names one broker, not a list.");
        }
        Options options = endpoint.options();
        if (uri.password().isPresent() && uri.user().isEmpty()) {
            throw new FlowException(options.place(BrokerUri.PASSWORD), "a password needs a \"user\" too.");
        }
        if (!uri.user().map(Topics::isSendable).orElse(true)) {
            throw new FlowException(options.place(BrokerUri.USER), "a user's name cannot hold control characters.");
        }
        if (!secure) {
            Tls.refuse(options, "mqtts");
        }
        return new Broker(uri, secure ? Optional.of(Tls.of(options)) : Optional.empty(), options.get(VERSION));
    }

    /** Its name in a message. */
    @Override
    public String toString() {
        return "the MQTT broker at " + uri.address();
    }
}
