package fogline.connectors.http.feed;

import fogline.api.io.Decoding;
import fogline.api.io.DecodingSourcePlan;
import fogline.api.io.ReadContext;
import fogline.api.io.Repeats;
import fogline.api.io.Source;
import java.io.IOException;

/** A checked source whose messages go through a spool. */
public record SpooledPlan(Decoding decoding, Opener opener) implements DecodingSourcePlan {
    public interface Opener {
        Source open(ReadContext context) throws IOException;
    }

    @Override
    public Repeats repeats() {
        return Repeats.ARRIVALS;
    }

    @Override
    public boolean isLive() {
        return true;
    }

    @Override
    public Source open(ReadContext context) throws IOException {
        return opener.open(context);
    }
}
