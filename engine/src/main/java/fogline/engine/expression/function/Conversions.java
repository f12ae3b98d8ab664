package fogline.engine.expression.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.ArrayColumn;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonValues;
import fogline.engine.value.Numbers;
import fogline.engine.value.Timestamps;
import fogline.engine.value.ValueText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The work of CAST. */
public final class Conversions {
    private static final int LONG_DIGITS = 19;

    /** Converts one value that is not NULL. */
    @FunctionalInterface
    private interface Conversion {
        void convert(Column from, int row, ColumnBuilder to);
    }

    private Conversions() {}

    /** How to convert a function's only argument, if there is a way. */
    public static Optional<Body> between(Type from, Type to) {
        return Optional.ofNullable(find(from, to))
                .map(conversion -> row -> conversion.convert(row.column(0), row.at(0), row.result()));
    }

    /** The same work, but giving NULL for a bad value. */
    public static Body orNull(Body body) {
        return row -> {
            try {
                body.apply(row);
            } catch (BadValue e) {
                row.result().truncate(row.result().size());
                row.giveNull();
            }
        };
    }

    private static @Nullable Conversion find(Type from, Type to) {
        if (from.equals(to) || from.equals(Type.NULL) || (from.equals(Type.STRING) && to.equals(Type.BYTES))) {
            return (column, row, result) -> result.addFrom(column, row);
        }
        if (to.equals(Type.STRING)) {
            return (column, row, result) -> Values.add(result, ValueText.of(from, column, row));
        }
        if (from.equals(Type.STRING)) {
            return fromText(to);
        }
        if (to.equals(Type.JSON)) {
            return (column, row, result) -> {
                ByteSink json = new ByteSink(32);
                JsonValues.write(from, column, row, json);
                Values.add(result, json.toArray());
            };
        }
        return switch (from.kind()) {
            case JSON -> fromJson(to);
            case ARRAY -> to.kind() == Type.Kind.ARRAY ? ofArrays(find(from.elementType(), to.elementType())) : null;
            case BOOLEAN, LONG, DOUBLE -> ofNumbers(to);
            default -> null;
        };
    }

    private static @Nullable Conversion ofNumbers(Type to) {
        return switch (to.kind()) {
            case BOOLEAN -> (column, row, result) -> ((BooleanColumn.Builder) result).add(number(column, row) != 0);
            case DOUBLE -> (column, row, result) -> ((DoubleColumn.Builder) result).add(number(column, row));
            case LONG ->
                (column, row, result) -> {
                    double rounded = Math.rint(number(column, row));
                    if (!(rounded >= -0x1p63 && rounded < 0x1p63)) {
                        throw new BadValue(ValueText.of(Type.DOUBLE, column, row) + " does not fit a long");
                    }
                    ((LongColumn.Builder) result).add((long) rounded);
                };
            default -> null;
        };
    }

    private static double number(Column column, int row) {
        if (column instanceof BooleanColumn flags) {
            return flags.values()[row] ? 1 : 0;
        }
        return column instanceof LongColumn longs
                ? (double) longs.values()[row]
                : ((DoubleColumn) column).values()[row];
    }

    private static @Nullable Conversion fromText(Type to) {
        if (to.kind() == Type.Kind.ARRAY) {
            return null;
        }
        return (column, row, result) -> Values.add(result, parse(((BytesColumn) column).string(row), to));
    }

    private static Conversion fromJson(Type to) {
        return (column, row, result) -> addJson(((BytesColumn) column).string(row), to, result);
    }

    private static void addJson(String json, Type to, ColumnBuilder result) {
        String text = Json.text(json);
        if (text == null) {
            result.addNull();
        } else if (result instanceof ArrayColumn.Builder array) {
            if (!Json.isArray(json)) {
                throw BadValue.of(json, "is not a JSON array");
            }
            Json.elements(json).forEach(element -> addJson(element, to.elementType(), array.elements()));
            array.endArray();
        } else if (to.isNumber() && (json.equals("true") || json.equals("false"))) {
            Values.add(result, truth(json) ? 1 : 0);
        } else {
            Values.add(result, to.equals(Type.JSON) ? json : parse(text, to));
        }
    }

    private static @Nullable Conversion ofArrays(@Nullable Conversion ofElement) {
        if (ofElement == null) {
            return null;
        }
        return (column, row, result) -> {
            ArrayColumn from = (ArrayColumn) column;
            ArrayColumn.Builder to = (ArrayColumn.Builder) result;
            for (int element = from.start(row); element < from.end(row); element++) {
                if (from.elements().isNull(element)) {
                    to.elements().addNull();
                } else {
                    ofElement.convert(from.elements(), element, to.elements());
                }
            }
            to.endArray();
        };
    }

    private static Object parse(String text, Type to) {
        byte[] bytes = text.getBytes(UTF_8);
        return switch (to.kind()) {
            case BOOLEAN -> truth(text);
            case LONG -> whole(text, bytes);
            case DOUBLE -> Numbers.parseDouble(bytes, 0, bytes.length);
            case TIMESTAMP -> Timestamps.parseIso(bytes, 0, bytes.length, ZoneOffset.UTC);
            case JSON -> json(text);
            default -> bytes;
        };
    }

    private static boolean truth(String text) {
        return switch (Names.fold(text)) {
            case "true", "t", "yes", "y", "1" -> true;
            case "false", "f", "no", "n", "0" -> false;
            default -> throw BadValue.of(text, "is not true or false");
        };
    }

    private static long whole(String text, byte[] bytes) {
        try {
            if (text.regionMatches(true, 0, "0x", 0, 2)) {
                return Long.parseLong(text.substring(2), 16);
            }
            BigDecimal number = Numbers.parseDecimal(bytes, 0, bytes.length);
            // Rounding takes time that grows with the exponent, so the extremes are settled first.
            long digits = (long) number.precision() - number.scale();
            if (digits < 0) {
                return 0;
            }
            return (digits > LONG_DIGITS ? number : number.setScale(0, RoundingMode.HALF_UP)).longValueExact();
        } catch (ArithmeticException | NumberFormatException e) {
            throw BadValue.of(text, "does not fit a long");
        }
    }

    private static String json(String text) {
        if (!Json.isValid(text)) {
            throw BadValue.of(text, "is not JSON");
        }
        return text;
    }
}
