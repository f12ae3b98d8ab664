package fogline.engine.harness;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.ReadContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The records of one input of a test. */
public final class Rows {
    private final Map<String, String> types = new LinkedHashMap<>();
    private final List<List<Object>> rows = new ArrayList<>();
    private String options = "";

    private Rows(String fields) {
        for (String field : fields.split(",", -1)) {
            String[] parts = field.split(":", 2);
            types.put(parts[0].strip(), parts[1].strip());
        }
    }

    /** Takes fields such as {@code "t: long, v: double"}. */
    public static Rows of(String fields) {
        return new Rows(fields);
    }

    public Rows time(String field) {
        options += ", time: " + field;
        return this;
    }

    public Rows time(String field, String unit) {
        types.put(field, "{type: " + types.get(field) + ", unit: " + unit + "}");
        return time(field);
    }

    public Rows lateness(String duration) {
        options += ", lateness: " + duration;
        return this;
    }

    /** Adds a record, with values as {@link Values#add} takes them. A timestamp may also be ISO 8601 text. */
    public Rows row(Object... values) {
        rows.add(StepHarness.row(values));
        return this;
    }

    public Rows rows(List<List<Object>> more) {
        rows.addAll(more);
        return this;
    }

    int size() {
        return rows.size();
    }

    String read(String uri) {
        String fields = types.entrySet().stream()
                .map(field -> "\"" + field.getKey() + "\": " + field.getValue())
                .collect(Collectors.joining(", "));
        return "{uri: \"" + uri + "\", fields: {" + fields + "}" + options + "}";
    }

    /** As a real source does, leaves out the fields that the flow does not use. */
    Batch batch(int from, int to, ReadContext context) {
        Column[] columns = new Column[context.schema().size()];
        for (int field = 0; field < columns.length; field++) {
            Type type = context.schema().field(field).type();
            ColumnBuilder column = ColumnBuilder.of(context.used().get(field) ? type : Type.NULL, to - from + 3);
            for (List<Object> row : rows.subList(from, to)) {
                Object value = context.used().get(field) ? row.get(field) : null;
                Values.add(
                        column,
                        type.equals(Type.TIMESTAMP) && value instanceof String text ? Instant.parse(text) : value);
            }
            columns[field] = column.build();
        }
        return Batch.of(context.schema(), to - from, columns);
    }
}
