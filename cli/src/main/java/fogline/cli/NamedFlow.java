package fogline.cli;

import fogline.cluster.client.SiteClient;
import java.util.List;
import org.apache.commons.cli.Option;

/**
 * A flow on a site.
 *
 * @param planned whether it is a micro-flow of a plan
 */
record NamedFlow(SiteClient site, String name, boolean planned) {
    /** Those that a command's operand means: a flow's name, its file, or a plan. */
    static List<NamedFlow> in(Arguments arguments) {
        String operand = arguments.operand(0);
        if (!FlowShipment.isFile(operand)) {
            return List.of(new NamedFlow(SiteArguments.client(arguments, SiteArguments.TO_EACH), operand, false));
        }
        return FlowShipment.of(arguments).stream()
                .map(shipment -> new NamedFlow(shipment.site(), shipment.name(), shipment.planned()))
                .toList();
    }

    /** For a command that takes no plan, and has options that are only for a flow of {@code run}. */
    static NamedFlow only(Arguments arguments, Option... local) {
        for (Option option : local) {
            if (arguments.has(option)) {
                throw arguments.wrong("--" + option.getLongOpt() + " does not go with a flow on a site.");
            }
        }
        NamedFlow flow = in(arguments).get(0);
        if (flow.planned()) {
            throw arguments.wrong("name one of the plan's micro-flows, such as \"" + flow.name() + "\".");
        }
        return flow;
    }
}
