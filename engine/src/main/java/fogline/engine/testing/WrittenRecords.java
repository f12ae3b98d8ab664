package fogline.engine.testing;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.engine.format.FieldReader;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonValues;
import java.util.List;
import java.util.function.Consumer;

/** Turns the records that a test or a command spells out into a batch. */
public final class WrittenRecords {
    private WrittenRecords() {}

    /** A field that a record leaves out is NULL. */
    public static Batch read(List<Setting.Mapping> records, String step, Schema schema, Mistakes mistakes) {
        Input fields = new Input(step, step, schema, false, mistakes);
        BatchBuilder batch = new BatchBuilder(schema);
        for (Setting.Mapping record : records) {
            for (Named<Setting> entry : record.entries()) {
                FieldRef field = fields.field(entry.key());
                if (field.index() >= 0 && batch.column(field.index()).size() == batch.size()) {
                    add(entry.value(), field.field(), batch.column(field.index()), mistakes);
                }
            }
            for (int field = 0; field < schema.size(); field++) {
                if (batch.column(field).size() == batch.size()) {
                    batch.column(field).addNull();
                }
            }
            batch.endRow(0);
        }
        return batch.build();
    }

    private static void add(Setting value, Field field, ColumnBuilder column, Mistakes mistakes) {
        if (value instanceof Scalar scalar && scalar.isNull()) {
            return;
        }
        ByteSink text = new ByteSink(32);
        if (value instanceof Scalar scalar && !field.type().equals(Type.JSON)) {
            text.put(scalar.text());
        } else {
            writeJson(value, text);
        }
        int size = column.size();
        FieldReader reader = new FieldReader(DeclaredField.plain(field, value.place()));
        try {
            reader.readKeepingEmpty(text.bytes(), 0, text.size(), column);
        } catch (BadValue e) {
            column.truncate(size);
            mistakes.add(value.place(), reader.reason(e) + ".");
        }
    }

    private static void writeJson(Setting value, ByteSink json) {
        if (value instanceof Setting.Mapping map) {
            writeAll(map.entries(), '{', '}', json, entry -> {
                JsonValues.writeString(entry.name(), json);
                json.put(':');
                writeJson(entry.value(), json);
            });
        } else if (value instanceof Setting.Sequence list) {
            writeAll(list.items(), '[', ']', json, item -> writeJson(item, json));
        } else if (value instanceof Scalar scalar && scalar.isNull()) {
            json.put("null");
        } else if (value instanceof Scalar scalar
                && scalar.plain()
                && scalar.text().matches("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?")) {
            json.put(scalar.text());
        } else {
            JsonValues.writeString(((Scalar) value).text(), json);
        }
    }

    private static <T> void writeAll(List<T> items, char open, char close, ByteSink json, Consumer<T> write) {
        json.put(open);
        for (int i = 0; i < items.size(); i++) {
            json.put(i == 0 ? "" : ",");
            write.accept(items.get(i));
        }
        json.put(close);
    }
}
