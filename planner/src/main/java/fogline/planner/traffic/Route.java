package fogline.planner.traffic;

import fogline.planner.sites.Delays;
import fogline.planner.sites.Resources;
import fogline.planner.sites.Sites;

/**
 * A link between two sites, through the site of its broker.
 *
 * @param writer what its writer needs, with the bytes to and from the broker
 */
public record Route(int from, int broker, int to, Resources writer, Resources reader, double delayMillis) {
    /** Takes a share of a site. */
    public interface Charge {
        void add(int site, Resources share);
    }

    public static Route of(KafkaWire wire, int from, int to, Sites sites) {
        int broker = sites.brokers().between(from, to);
        Delays delays = sites.delays();
        double writing = delays.millis(from, broker) + delays.millis(broker, from);
        double reading = delays.millis(broker, to) + delays.millis(to, broker);
        double delay =
                wire.waitMillis(writing) + legMillis(wire, from, broker, sites) + legMillis(wire, broker, to, sites);
        return new Route(from, broker, to, wire.writer(writing), wire.reader(writing, reading), delay);
    }

    /** A leg uses bandwidth at both its ends, unless they are one site. */
    public void charge(Charge sites) {
        charge(sites, from, writer);
        charge(sites, to, reader);
    }

    /** Each byte between sites, times its delay. A millisecond more makes bytes count where there is no delay. */
    public double cost(Delays delays) {
        return (from == broker ? 0 : writer.bandwidth() * (1 + delays.millis(from, broker)))
                + (to == broker ? 0 : reader.bandwidth() * (1 + delays.millis(broker, to)));
    }

    private void charge(Charge sites, int site, Resources end) {
        if (site == broker) {
            sites.add(site, new Resources(end.cores(), end.memory(), 0));
        } else {
            sites.add(site, end);
            sites.add(broker, new Resources(0, 0, end.bandwidth()));
        }
    }

    private static double legMillis(KafkaWire wire, int from, int to, Sites sites) {
        double bandwidth = Math.min(
                sites.get(from).limits().bandwidth(), sites.get(to).limits().bandwidth());
        return from == to ? 0 : sites.delays().millis(from, to) + 1000 * wire.messageBytes() / bandwidth;
    }
}
