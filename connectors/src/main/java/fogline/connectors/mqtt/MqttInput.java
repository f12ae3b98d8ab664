package fogline.connectors.mqtt;

import fogline.api.data.Names;
import fogline.api.io.Decoding;
import fogline.api.io.DecodingSourcePlan;
import fogline.api.io.Endpoint;
import fogline.api.io.ReadContext;
import fogline.api.io.Repeats;
import fogline.api.io.Source;
import fogline.connectors.BrokerUri;
import fogline.engine.buffer.Spool;
import fogline.engine.endpoint.LocalAddress;
import java.io.IOException;
import java.util.Optional;

/** A checked subscription. */
record MqttInput(Broker broker, Optional<String> clientId, Decoding decoding, long capacity)
        implements DecodingSourcePlan {

    @Override
    public Repeats repeats() {
        return Repeats.ARRIVALS;
    }

    @Override
    public boolean isLive() {
        return true;
    }

    @Override
    public boolean mayReceive(Endpoint written) {
        if (!Names.fold(written.uri().text()).startsWith(broker.uri().scheme() + "://")) {
            return false;
        }
        BrokerUri other = Broker.of(written).uri();
        return server(other).equals(server(broker.uri()))
                && Topics.mayMatch(broker.uri().rest(), other.rest());
    }

    @Override
    public Source open(ReadContext context) throws IOException {
        Session session = Session.open(context, broker.uri().rest());
        Dialer dialer = new Dialer(broker, clientId.orElse(session.clientId()), context.reporter());
        Subscriber subscriber = new Subscriber(dialer, session, clientId.isPresent(), context.reporter());
        Spool spool = Spool.open(context, decoding, capacity, subscriber);
        subscriber.start(spool);
        return spool;
    }

    @Override
    public void warmUp() throws IOException {
        Dialer.rehearse(broker);
    }

    private static String server(BrokerUri uri) {
        return LocalAddress.isIn(uri.address()) ? ":" + uri.servers().get(0).port() : Names.fold(uri.address());
    }
}
