package fogline.scheme.step;

import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.NullColumn;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.scheme.meaning.Type.Family;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moves values between columns and the driver's arrays, which are of boolean, long, double or Object. */
final class Cells {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private Cells() {}

    static Class<?> itemClass(fogline.scheme.meaning.Type type) {
        return type.is(Family.BOOLEAN)
                ? boolean.class
                : type.isWhole() ? long.class : type.isNumber() ? double.class : Object.class;
    }

    static Object newArray(StepField field, int size) {
        return Array.newInstance(itemClass(field.declared()), size);
    }

    /** Whether {@link #read} takes a column of this type. */
    static boolean canRead(Type given, Type wanted) {
        return given.equals(wanted)
                || given.equals(Type.NULL)
                || (given.equals(Type.LONG) && wanted.equals(Type.DOUBLE))
                || (given.equals(Type.TIMESTAMP) && wanted.equals(Type.LONG))
                || (given.equals(Type.JSON) && wanted.equals(Type.STRING));
    }

    /** Whether a column of the field's type loses nothing in it. An int is stored as a long is, and a float as a double. */
    static boolean fits(Column column, StepField field) {
        Family family = (field.declared().isCollection() ? field.declared().item() : field.declared()).family();
        if (family != Family.INT && family != Family.FLOAT) {
            return true;
        }
        Type type = field.type();
        return IntStream.range(0, column.size()).allMatch(row -> isNarrow(Values.get(type, column, row)));
    }

    private static boolean isNarrow(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().allMatch(Cells::isNarrow);
        } else if (value instanceof Double number) {
            return Double.compare(number.floatValue(), number) == 0;
        }
        return !(value instanceof Long whole) || whole.intValue() == whole.longValue();
    }

    /** It may be the column's own array. A timestamp becomes milliseconds since 1970. */
    static Object read(Column column, Type given, StepField field) {
        int size = column.size();
        if (column instanceof LongColumn longs) {
            if (given.equals(Type.TIMESTAMP)) {
                return Arrays.stream(longs.values(), 0, size)
                        .map(nanos -> Math.floorDiv(nanos, NANOS_PER_MILLI))
                        .toArray();
            }
            return field.declared().isWhole()
                    ? longs.values()
                    : Arrays.stream(longs.values(), 0, size).asDoubleStream().toArray();
        } else if (column instanceof DoubleColumn doubles) {
            return doubles.values();
        } else if (column instanceof BooleanColumn flags) {
            return flags.values();
        } else if (column instanceof NullColumn) {
            return newArray(field, size);
        }
        Object[] objects = new Object[size];
        Arrays.setAll(
                objects,
                row -> column instanceof BytesColumn strings
                        ? strings.isNull(row) ? null : strings.string(row)
                        : collection(Values.get(given, column, row), field));
        return objects;
    }

    static boolean @Nullable [] nulls(Column column) {
        if (column instanceof DoubleColumn doubles) {
            return doubles.nulls();
        } else if (column instanceof LongColumn longs) {
            return longs.nulls();
        }
        boolean[] nulls = new boolean[column.size()];
        for (int row = 0; row < nulls.length; row++) {
            nulls[row] = column.isNull(row);
        }
        return nulls;
    }

    /** A new column of the first {@code count} of these places in an array. */
    static Column take(Object array, int[] places, int count, StepField field) {
        if (array instanceof boolean[] flags) {
            return new BooleanColumn(flags.length, flags, null).take(places, count);
        } else if (array instanceof long[] longs) {
            return new LongColumn(longs.length, longs, null).take(places, count);
        } else if (array instanceof double[] doubles) {
            return new DoubleColumn(doubles.length, doubles, null).take(places, count);
        }
        ColumnBuilder column = ColumnBuilder.of(field.type(), count);
        for (int i = 0; i < count; i++) {
            Values.add(column, widened(((Object[]) array)[places[i]]));
        }
        return column.build();
    }

    /** As {@link Values} takes it. */
    private static @Nullable Object widened(@Nullable Object value) {
        if (value instanceof Integer whole) {
            return whole.longValue();
        } else if (value instanceof Float number) {
            return number.doubleValue();
        } else if (value instanceof List<?> list) {
            return list.stream().map(Cells::widened).toList();
        }
        return value != null && value.getClass().isArray()
                ? IntStream.range(0, Array.getLength(value))
                        .mapToObj(item -> widened(Array.get(value, item)))
                        .toList()
                : value;
    }

    /** A stored list, as the scheme declares it. */
    private static Object collection(@Nullable Object stored, StepField field) {
        Family family = field.declared().item().family();
        List<@Nullable Object> items = new ArrayList<>();
        for (Object item : stored instanceof List<?> list ? list : List.of()) {
            if (item instanceof Long whole && family == Family.INT) {
                items.add(Math.toIntExact(whole));
            } else {
                items.add(
                        item instanceof Double number && family == Family.FLOAT ? (Object) number.floatValue() : item);
            }
        }
        if (field.declared().is(Family.LIST)) {
            return items;
        }
        Class<?> itemClass = switch (family) {
            case INT -> int.class;
            case FLOAT -> float.class;
            case STRING -> String.class;
            default -> itemClass(field.declared().item());
        };
        Object array = Array.newInstance(itemClass, items.size());
        IntStream.range(0, items.size()).forEach(item -> Array.set(array, item, items.get(item)));
        return array;
    }
}
