package fogline.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.NullColumn;
import fogline.api.data.Type;
import fogline.api.data.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyTableTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "string", "long", "double", "boolean", "array", "string string", "long array string"})
    void numbersKeysAsAMapWouldWhileSomeAreForgotten(String typeNames) {
        List<Type> types = Stream.of(typeNames.split(" ", -1))
                .filter(name -> !name.isEmpty())
                .map(KeyTableTest::type)
                .toList();
        SplittableRandom random = new SplittableRandom(1);
        KeyTable table = KeyTable.withExtra(types);
        List<List<@Nullable Object>> known = new ArrayList<>();
        for (int round = 0; round < 30; round++) {
            long[] extras = random.longs(random.nextInt(150), -1, 2).toArray();
            Column[] columns = types.stream()
                    .map(type -> randomColumn(type, extras.length, random))
                    .toArray(Column[]::new);
            List<List<@Nullable Object>> keys = rows(types, columns, extras);

            assertThat(table.find(columns, extras, extras.length))
                    .isEqualTo(keys.stream().mapToInt(known::indexOf).toArray());
            keys.stream().distinct().filter(key -> !known.contains(key)).forEach(known::add);
            assertThat(table.add(columns, extras, extras.length))
                    .isEqualTo(keys.stream().mapToInt(known::indexOf).toArray());

            if (round % 7 == 6) {
                known.removeIf(key -> random.nextBoolean());
                int[] kept =
                        known.stream().mapToInt(contents(table, types)::indexOf).toArray();
                table.retain(kept, kept.length);
            }
            assertThat(contents(table, types)).isEqualTo(known);
        }
    }

    @Test
    void tellsManyKeysApart() {
        int count = 300_000;
        BytesColumn.Builder names = new BytesColumn.Builder(count);
        IntStream.range(0, count).forEach(i -> names.add((i % 2 == 0 ? "dev-" : "a-much-longer-device-") + i));
        Column[] columns = {names.build()};
        KeyTable table = KeyTable.of(List.of(Type.STRING));

        assertThat(table.add(columns, count))
                .isEqualTo(IntStream.range(0, count).toArray());
        assertThat(table.find(columns, count))
                .isEqualTo(IntStream.range(0, count).toArray());
    }

    @Test
    void bothZerosAreOneKey() {
        Column[] zeros = {new DoubleColumn(2, new double[] {0.0, -0.0}, null)};
        assertThat(KeyTable.of(List.of(Type.DOUBLE)).add(zeros, 2)).containsExactly(0, 0);
    }

    @Test
    void aColumnOfNullsIsTheNullKey() {
        KeyTable table = KeyTable.of(List.of(Type.STRING));
        table.add(new Column[] {new BytesColumn(2, new byte[0], new int[3], new boolean[] {false, true})}, 2);
        assertThat(table.find(new Column[] {new NullColumn(1)}, 1)).containsExactly(1);
    }

    private static Type type(String name) {
        return name.equals("array")
                ? Type.arrayOf(Type.STRING)
                : new Type(Type.Kind.valueOf(name.toUpperCase(Locale.ROOT)), null);
    }

    private static Column randomColumn(Type type, int rows, SplittableRandom random) {
        ColumnBuilder builder = ColumnBuilder.of(type, 0);
        IntStream.range(0, rows).forEach(row -> Values.add(builder, randomValue(type, random)));
        return builder.build();
    }

    private static @Nullable Object randomValue(Type type, SplittableRandom random) {
        if (random.nextInt(8) == 0) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> random.nextBoolean();
            case LONG -> random.nextLong(-3, 3) << (20 * random.nextInt(4));
            case DOUBLE -> random.nextInt(9) == 0 ? Double.NaN : random.nextInt(-9, 9) / 4.0;
            case ARRAY ->
                IntStream.range(0, random.nextInt(3))
                        .mapToObj(element -> randomValue(type.elementType(), random))
                        .toList();
            default ->
                "x".repeat(random.nextInt(10) == 0 ? 127 : random.nextInt(18))
                        + List.of("", "\0", "é", "y").get(random.nextInt(4));
        };
    }

    private static List<List<@Nullable Object>> contents(KeyTable table, List<Type> types) {
        long[] extras = IntStream.range(0, table.size()).mapToLong(table::extra).toArray();
        return rows(types, table.columns(0, table.size()), extras);
    }

    private static List<List<@Nullable Object>> rows(List<Type> types, Column[] columns, long[] extras) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int row = 0; row < extras.length; row++) {
            List<@Nullable Object> key = new ArrayList<>(List.of(extras[row]));
            for (int field = 0; field < columns.length; field++) {
                key.add(Values.get(types.get(field), columns[field], row));
            }
            rows.add(key);
        }
        return rows;
    }
}
