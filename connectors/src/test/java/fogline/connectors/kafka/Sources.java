package fogline.connectors.kafka;

import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.connectors.RunningFlow;
import fogline.engine.endpoint.Reading;
import fogline.engine.flow.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.Predicate;

/** Drives a flow's source by hand. */
final class Sources {
    private Sources() {}

    static Source open(Path folder, String flow) throws IOException {
        Reading reading =
                RunningFlow.check(folder, flow).nodes(Node.Read.class).get(0).reading();
        return reading.source().open(new ReadContext(reading.schema(), new BitSet()));
    }

    static void untilPulse(Source source, Predicate<Pulse> wanted) throws IOException {
        Piece piece;
        do {
            piece = source.next();
        } while (!(piece instanceof Pulse pulse && wanted.test(pulse)));
    }
}
