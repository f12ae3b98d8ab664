package fogline.connectors.kafka.state;

import com.google.auto.service.AutoService;
import fogline.api.io.Endpoint;
import fogline.api.option.Option;
import fogline.api.option.Scalar;
import fogline.connectors.BrokerUri;
import fogline.connectors.kafka.ClientOption;
import fogline.connectors.kafka.Clients;
import fogline.connectors.kafka.KafkaConnector;
import fogline.connectors.kafka.Topic;
import fogline.engine.link.TopicNames;
import fogline.engine.mirror.RemoteBoard;
import fogline.engine.mirror.StateLog;
import fogline.engine.mirror.StateStore;
import java.util.List;
import java.util.function.Consumer;

/** Serves {@code --state kafka://HOST:PORT[/TOPIC]}. */
@AutoService(StateStore.class)
public final class KafkaStateStore implements StateStore {

    @Override
    public List<String> schemes() {
        return new KafkaConnector().schemes();
    }

    @Override
    public List<Option<?>> options() {
        return Topic.OPTIONS;
    }

    @Override
    public StateLog log(Endpoint address, String flow, Consumer<String> notices) {
        return new KafkaStateLog(new Clients(topic(address, "fogline-state." + TopicNames.piece(flow))), flow, notices);
    }

    @Override
    public RemoteBoard board(Endpoint address) {
        return new KafkaBoard(topic(address, "fogline-site"));
    }

    private static Topic topic(Endpoint address, String usualName) {
        Scalar uri = address.uri();
        if (BrokerUri.of(address, Topic.DEFAULT_PORT).rest().isEmpty()) {
            uri = uri.withText(uri.text().replaceFirst("/?$", "/" + usualName));
        }
        return Topic.of(new Endpoint(uri, address.options(), null), ClientOption.forWriting(address.options()));
    }
}
