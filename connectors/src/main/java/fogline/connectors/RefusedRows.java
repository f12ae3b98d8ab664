package fogline.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.Runs;
import fogline.api.io.Reporter;
import fogline.engine.value.JsonValues;

/** Makes rejects of the rows that a sink cannot deliver. */
public final class RefusedRows {
    private RefusedRows() {}

    /** For a row that has no message of its own to show. */
    public static Reporter.Refusal asJson(String where, Batch batch, int row, String reason) {
        return new Reporter.Refusal(
                where, JsonValues.object(batch, row).getBytes(UTF_8), reason, Runs.ofRow(batch, row));
    }
}
