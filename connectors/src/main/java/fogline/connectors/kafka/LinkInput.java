package fogline.connectors.kafka;

import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.io.ReadContext;
import fogline.api.io.Repeats;
import fogline.api.io.Reporter;
import fogline.api.io.Source;
import fogline.api.io.TimedSourcePlan;
import fogline.connectors.avro.Registry;
import fogline.engine.buffer.Outage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A checked source that reads a link.
 *
 * @param patience after how many nanoseconds of silence the writer counts as idle
 */
record LinkInput(
        Topic topic,
        List<Field> fields,
        Optional<TimeAxis> time,
        boolean isLive,
        Optional<Long> patience,
        Optional<Registry> registry)
        implements TimedSourcePlan {
    @Override
    public Repeats repeats() {
        return patience.isPresent() ? Repeats.ARRIVALS : Repeats.WATERMARKS;
    }

    @Override
    public Source open(ReadContext context) throws IOException {
        Security.checkFiles(topic);
        return new LinkSource(this, context);
    }

    @Override
    public void warmUp() throws IOException {
        var unused =
                new LinkSchemas(new Clients(topic), registry, new Schema(fields, null), new Outage(Reporter.SILENT));
    }
}
