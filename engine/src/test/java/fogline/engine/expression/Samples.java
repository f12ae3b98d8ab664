package fogline.engine.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.data.Values;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded random rows of every type, with NULLs and awkward values. */
final class Samples {
    static final int SIZE = 150;

    private static final List<String> TEXTS = List.of(
            "",
            "a",
            "b",
            "ab",
            "abab",
            "Ab",
            " a b ",
            "a,b,,c",
            "é",
            "Größe 😀",
            "a%",
            "_b",
            "%a%",
            "12",
            "-7",
            " 3 ",
            "2.5",
            "1e2",
            "true",
            "it's",
            "0A",
            "YQ==");
    private static final List<String> JSON = List.of(
            "{\"a\":1,\"b\":{\"c\":[1,\"x\",null]}}",
            "{\"a\":\"t\\\"é\",\"b\":null}",
            "{\"b c\":-2,\"a\":[]}",
            "{}",
            "[1,2.5,\"3\"]",
            "[{\"a\":true},[2]]",
            "\"12\"",
            "7",
            "-1.5",
            "null",
            "false");

    private final SplittableRandom random;
    private final List<Field> fields = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();

    private Samples(long seed) {
        random = new SplittableRandom(seed);
    }

    static Batch batch(long seed) {
        return new Samples(seed).make();
    }

    private Batch make() {
        add("p q", Type.BOOLEAN, random::nextBoolean);
        add("i j k", Type.LONG, this::small);
        add("n", Type.LONG, () -> pick(List.of(Long.MAX_VALUE, Long.MIN_VALUE, 9007199254740993L, 1250L, -1250L, 49L)));
        add("x y", Type.DOUBLE, this::quarters);
        add("z", Type.DOUBLE, () -> random.nextDouble(-1000, 1000));
        add("s u", Type.STRING, () -> pick(TEXTS));
        add("t w", Type.TIMESTAMP, this::time);
        add("raw", Type.BYTES, () -> pick(TEXTS).getBytes(UTF_8));
        add("doc", Type.JSON, () -> pick(JSON));
        add("ks ls", Type.arrayOf(Type.LONG), () -> list(this::small));
        add("xs", Type.arrayOf(Type.DOUBLE), () -> list(this::quarters));
        add("ss", Type.arrayOf(Type.STRING), () -> list(() -> pick(TEXTS)));
        return Batch.of(new Schema(fields, null), SIZE, columns.toArray(Column[]::new));
    }

    private void add(String names, Type type, Supplier<Object> values) {
        for (String name : names.split(" ", -1)) {
            ColumnBuilder column = ColumnBuilder.of(type, SIZE + 5);
            for (int row = 0; row < SIZE; row++) {
                Values.add(column, name.equals("k") || name.equals("z") ? values.get() : orNull(values));
            }
            fields.add(new Field(name, type));
            columns.add(column.build());
        }
    }

    private Object orNull(Supplier<Object> values) {
        return random.nextInt(7) == 0 ? null : values.get();
    }

    private long small() {
        return random.nextLong(-5, 6);
    }

    private double quarters() {
        return random.nextInt(-12, 13) / 4.0;
    }

    private Instant time() {
        Instant day = Instant.parse(
                pick(List.of("1969-12-31", "2000-01-01", "2020-12-31", "2024-02-29", "2025-03-30")) + "T00:00:00Z");
        return day.plusNanos(1000 * random.nextLong(TimeUnit.DAYS.toMicros(random.nextBoolean() ? 1 : 40)));
    }

    private List<Object> list(Supplier<Object> values) {
        return Stream.generate(() -> orNull(values)).limit(random.nextInt(5)).toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
