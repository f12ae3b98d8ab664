package fogline.engine.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.BytesColumn;
import fogline.api.data.Field;
import fogline.api.data.Origin;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.SinkPlan;
import fogline.api.option.Mistakes;
import fogline.api.option.Setting;
import fogline.api.step.Input;
import fogline.engine.format.Utf8;
import fogline.engine.value.JsonValues;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiConsumer;

/** The records that tell of rejects. */
public final class Rejects {
    /** What messages call the stream of rejects. */
    public static final String NAME = "(rejects)";

    public static final Schema SCHEMA = new Schema(
            List.of(
                    new Field("step", Type.STRING),
                    new Field("reason", Type.STRING),
                    new Field("where", Type.STRING),
                    new Field("record", Type.STRING)),
            null);

    private Rejects() {}

    /** Checks a sink for rejects, which is written like a {@code write} step. */
    public static SinkPlan plan(Setting setting, Endpoints endpoints, Mistakes mistakes) {
        return Writing.plan(Writing.resolve(setting, endpoints, mistakes), Input.ofRejects(NAME, SCHEMA, mistakes));
    }

    /** Finds the place and the text that a row of a step's input was read from. */
    public static void trace(String step, Batch batch, int row, BiConsumer<String, byte[]> found) {
        Origin origin = batch.origin();
        if (origin == null) {
            found.accept("the input of " + step, JsonValues.object(batch, row).getBytes(UTF_8));
        } else {
            int mark = origin.marks()[row];
            found.accept(origin.text().where(mark), origin.text().record(mark));
        }
    }

    /** Adds one reject to a batch of {@link #SCHEMA}. */
    public static void add(BatchBuilder rejects, String step, String reason, String where, byte[] record) {
        boolean whole = Utf8.isValid(record, 0, record.length);
        Values.add(rejects.column(0), step);
        Values.add(
                rejects.column(1),
                whole ? reason : reason + " (each byte of the record is shown as one Latin-1 letter)");
        Values.add(rejects.column(2), where);
        Values.add(rejects.column(3), whole ? record : new String(record, StandardCharsets.ISO_8859_1));
        rejects.endRow(0);
    }

    /** One reject, as a line for people. */
    public static String describe(Batch rejects, int row) {
        return text(rejects, 2, row) + ": step \"" + text(rejects, 0, row) + "\": " + reason(rejects, row);
    }

    public static String reason(Batch rejects, int row) {
        return text(rejects, 1, row);
    }

    private static String text(Batch rejects, int field, int row) {
        return ((BytesColumn) rejects.column(field)).string(row);
    }
}
