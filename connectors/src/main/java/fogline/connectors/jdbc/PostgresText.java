package fogline.connectors.jdbc;

import fogline.api.data.ArrayColumn;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.Type;
import fogline.engine.value.ValueText;
import java.math.BigDecimal;
import java.sql.Types;
import java.util.HexFormat;
import java.util.Set;
import java.util.StringJoiner;

/** Values as the text that PostgreSQL reads. */
final class PostgresText {
    private static final Set<Integer> WHOLE = Set.of(Types.SMALLINT, Types.INTEGER, Types.BIGINT);

    private PostgresText() {}

    /** A value that is not NULL, for a column of the {@link Types} constant {@code target}. */
    static String of(Type type, Column column, int row, int target) {
        if (target == Types.BINARY && column instanceof BytesColumn bytes) {
            return "\\x" + HexFormat.of().formatHex(bytes.bytes(), bytes.start(row), bytes.end(row));
        }
        if (target == Types.ARRAY && column instanceof ArrayColumn arrays) {
            return array(type.elementType(), arrays, row);
        }
        if (column instanceof BooleanColumn flags && (target == Types.NUMERIC || WHOLE.contains(target))) {
            return flags.values()[row] ? "1" : "0";
        }
        if (column instanceof DoubleColumn doubles && WHOLE.contains(target)) {
            double value = doubles.values()[row];
            // 5.0 fits an integer column. 5.5 is left for the server to refuse, and is never rounded.
            if (Double.isFinite(value) && value == Math.rint(value)) {
                return new BigDecimal(value).toPlainString();
            }
        }
        return ValueText.of(type, column, row);
    }

    private static String array(Type element, ArrayColumn arrays, int row) {
        StringJoiner text = new StringJoiner(",", "{", "}");
        for (int at = arrays.start(row); at < arrays.end(row); at++) {
            if (arrays.elements().isNull(at)) {
                text.add("NULL");
            } else if (arrays.elements() instanceof ArrayColumn inner) {
                text.add(array(element.elementType(), inner, at));
            } else {
                String value =
                        of(element, arrays.elements(), at, element.equals(Type.BYTES) ? Types.BINARY : Types.OTHER);
                text.add('"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
            }
        }
        return text.toString();
    }
}
