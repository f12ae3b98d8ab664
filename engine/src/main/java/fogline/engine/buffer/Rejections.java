package fogline.engine.buffer;

import fogline.api.io.Reporter;
import java.io.IOException;
import java.util.List;

/** Takes the records that the other side will never accept. */
public interface Rejections {
    /** Waits until they are on disk. */
    void reject(List<Reporter.Refusal> refusals) throws IOException;
}
