package fogline.connectors.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.ArrayColumn;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.DeclaredField;
import fogline.engine.format.Chunk;
import fogline.engine.format.FieldReader;
import fogline.engine.format.Utf8;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one declared field from the rows of a result, by the rules that hold for a cell of a file. */
final class ResultReader {
    /** In the rows of an array, the first column is the index. */
    private static final int ELEMENT = 2;

    private final Database database;
    private final DeclaredField field;
    private final FieldReader reader;
    private final @Nullable ResultReader elements;
    private final int[] columns;

    private ResultReader(Database database, DeclaredField field, int... columns) {
        this.database = database;
        this.field = field;
        this.reader = new FieldReader(field);
        this.columns = columns;
        this.elements = field.type().kind() != Type.Kind.ARRAY
                ? null
                : new ResultReader(
                        database,
                        new DeclaredField(
                                new Field(field.name(), field.type().elementType()),
                                field.from(),
                                field.nanosPerUnit(),
                                field.pattern(),
                                field.zone(),
                                field.nulls(),
                                field.place()),
                        ELEMENT);
    }

    /** Fails if the result lacks a column that the field is read from. */
    static ResultReader of(Database database, DeclaredField field, List<String> names) throws IOException {
        for (String wanted : field.from()) {
            if (Names.indexOf(names, wanted) < 0) {
                throw new IOException("the query gives no column \"" + wanted + "\". " + Names.hint(wanted, names));
            }
        }
        return new ResultReader(
                database,
                field,
                field.from().stream()
                        .mapToInt(name -> Names.indexOf(names, name) + 1)
                        .toArray());
    }

    static List<String> columnNames(ResultSetMetaData columns) throws SQLException {
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            names.add(columns.getColumnLabel(column));
        }
        return names;
    }

    /** Adds one value, or throws {@link BadValue} with the whole reason for a reject. */
    void read(ResultSet rows, ColumnBuilder into) throws SQLException {
        try {
            add(columns.length == 1 ? database.read(rows, columns[0]) : joined(rows), into);
        } catch (BadValue e) {
            throw new BadValue(reader.reason(e));
        }
    }

    private void add(@Nullable Object value, ColumnBuilder into) throws SQLException {
        if (value == null) {
            into.addNull();
        } else if (value instanceof Array array && elements != null) {
            ArrayColumn.Builder arrays = (ArrayColumn.Builder) into;
            try (ResultSet each = array.getResultSet()) {
                while (each.next()) {
                    elements.add(database.read(each, ELEMENT), arrays.elements());
                }
            }
            arrays.endArray();
        } else if (value instanceof byte[] && field.type().equals(Type.BYTES)) {
            Values.add(into, value);
        } else {
            byte[] text = value instanceof byte[] raw ? raw : value.toString().getBytes(UTF_8);
            if (!Utf8.isValid(text, 0, text.length)) {
                throw new BadValue("the value is not valid UTF-8. Declare the field as bytes");
            }
            reader.readKeepingEmpty(Chunk.padded(text, 0, text.length), 0, text.length, into);
        }
    }

    private @Nullable String joined(ResultSet rows) throws SQLException {
        List<String> parts = new ArrayList<>();
        for (int column : columns) {
            String part = rows.getString(column);
            if (part != null) {
                parts.add(part);
            }
        }
        return parts.isEmpty() ? null : String.join(" ", parts);
    }
}
