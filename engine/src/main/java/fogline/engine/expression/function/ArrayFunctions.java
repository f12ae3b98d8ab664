package fogline.engine.expression.function;

import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.engine.value.ValueText;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Functions of arrays, which DuckDB calls lists. */
final class ArrayFunctions {
    private ArrayFunctions() {}

    static void define(Definitions all) {
        all.addSeeingNulls(
                "list_value(values...?: T) -> array<T>", "An array of these values, also written `[a, b]`.", row -> {
                    for (int argument = 0; argument < row.count(); argument++) {
                        row.array().elements().addFrom(row.column(argument), row.at(argument));
                    }
                    row.array().endArray();
                });
        all.add(
                "list_extract|list_element|array_extract(array: array<T>, index: long) -> T",
                "An element, counting from 1, or from the end if negative; NULL if there is none.",
                ArrayFunctions::element);
        all.add(
                "list_contains|list_has|array_contains|array_has(array: array<T>, value: T) -> boolean",
                "Whether the value is an element, also written `value IN array`.",
                row -> row.give(find(row) > 0));
        all.addSeeingNulls(
                "list_position|list_indexof|array_position(array: array<T>, value: T) -> long",
                "Where the value first occurs, counting from 1; NULL if nowhere.",
                row -> giveIf(row, find(row) > 0, () -> row.give(find(row))));
        all.add(
                "array_to_string(array: array<T>, separator: string) -> string",
                "Joins the elements as text, leaving out NULLs.",
                ArrayFunctions::join);
        defineRearrangements(all);
        defineSummaries(all);
    }

    private static void defineRearrangements(Definitions all) {
        all.add(
                "list_slice|array_slice(array: array<T>, first: long, last: long) -> array<T>",
                "The elements from `first` to `last`, counted as in `list_extract`.",
                row -> {
                    int size = row.end(0) - row.start(0);
                    long from = Math.max(1, row.whole(1) < 0 ? size + row.whole(1) + 1 : row.whole(1));
                    long to = Math.min(size, row.whole(2) < 0 ? size + row.whole(2) + 1 : row.whole(2));
                    giveElements(row, LongStream.rangeClosed(from, to).mapToInt(at -> row.start(0) + (int) at - 1));
                });
        all.addSeeingNulls(
                "list_concat|array_concat(arrays...: array<T>) -> array<T>",
                "Joins arrays, leaving out those that are NULL.",
                ArrayFunctions::concat);
        all.addSeeingNulls(
                "list_append|array_append(array: array<T>, value: T) -> array<T>",
                "Adds an element at the end.",
                row -> {
                    addElements(row, 0);
                    row.array().elements().addFrom(row.column(1), row.at(1));
                    row.array().endArray();
                });
        all.add(
                "list_sort|array_sort(array: array<T>) -> array<T>",
                "In rising order, with NULLs last.",
                row -> giveElements(row, IntStream.of(Ordering.sorted(row.elements(0), row.start(0), row.end(0)))));
        all.add(
                "list_reverse|array_reverse(array: array<T>) -> array<T>",
                "From last to first.",
                row -> giveElements(
                        row, IntStream.range(row.start(0), row.end(0)).map(at -> row.start(0) + row.end(0) - 1 - at)));
        all.add(
                "list_distinct|array_distinct(array: array<T>) -> array<T>",
                "Each value once, in rising order, without NULLs.",
                row -> {
                    Column elements = row.elements(0);
                    int[] sorted = Ordering.sorted(elements, row.start(0), row.end(0));
                    giveElements(
                            row,
                            IntStream.range(0, (int) present(row).count())
                                    .filter(i -> i == 0
                                            || Ordering.compare(elements, sorted[i - 1], elements, sorted[i]) != 0)
                                    .map(i -> sorted[i]));
                });
    }

    private static void defineSummaries(Definitions all) {
        String sum = "The sum of the elements that are not NULL; NULL if there are none.";
        all.add("list_sum(array: array<long>) -> long", sum, summary(row -> {
            long[] values = ((LongColumn) row.elements(0)).values();
            row.give(present(row).mapToLong(element -> values[element]).reduce(0, Math::addExact));
        }));
        all.add("list_sum(array: array<double>) -> double", sum, summary(row -> row.give(sum(row))));
        all.add(
                "list_avg(array: array<double>) -> double",
                "Their mean.",
                summary(row -> row.give(sum(row) / (double) present(row).count())));
        all.add("list_min(array: array<T>) -> T", "The smallest of them.", summary(row -> extreme(row, -1)));
        all.add("list_max(array: array<T>) -> T", "The largest of them.", summary(row -> extreme(row, 1)));
        all.add(
                "list_count(array: array<T>) -> long",
                "How many of them there are.",
                row -> row.give(present(row).count()));
    }

    /** Where an index leads, counted from 0; -1 if nowhere. The index counts from 1, or from the end if negative. */
    static int position(long index, int size) {
        long position = index < 0 ? size + index : index - 1;
        return position >= 0 && position < size ? (int) position : -1;
    }

    static void element(Row row) {
        int position = position(row.whole(1), row.end(0) - row.start(0));
        if (position < 0) {
            row.giveNull();
        } else {
            row.result().addFrom(row.elements(0), row.start(0) + position);
        }
    }

    static void concat(Row row) {
        for (int argument = 0; argument < row.count(); argument++) {
            addElements(row, argument);
        }
        row.array().endArray();
    }

    private static void addElements(Row row, int argument) {
        for (int element = row.start(argument); element < row.end(argument); element++) {
            row.array().elements().addFrom(row.elements(argument), element);
        }
    }

    private static void giveElements(Row row, IntStream elements) {
        elements.forEach(element -> row.array().elements().addFrom(row.elements(0), element));
        row.array().endArray();
    }

    private static void giveIf(Row row, boolean hasResult, Runnable give) {
        if (hasResult) {
            give.run();
        } else {
            row.giveNull();
        }
    }

    private static void join(Row row) {
        List<String> texts = present(row)
                .mapToObj(element -> ValueText.of(row.type(0).elementType(), row.elements(0), element))
                .toList();
        boolean onlyNulls = texts.isEmpty() && row.end(0) > row.start(0);
        row.give(onlyNulls ? null : String.join(row.text(1), texts));
    }

    private static int find(Row row) {
        for (int element = row.start(0); element < row.end(0); element++) {
            if (Ordering.compare(row.elements(0), element, row.column(1), row.at(1)) == 0) {
                return element - row.start(0) + 1;
            }
        }
        return 0;
    }

    /** The elements of the first argument that are not NULL. */
    private static IntStream present(Row row) {
        return IntStream.range(row.start(0), row.end(0))
                .filter(element -> !row.elements(0).isNull(element));
    }

    private static Body summary(Body ofSome) {
        return row -> giveIf(row, present(row).findAny().isPresent(), () -> ofSome.apply(row));
    }

    private static double sum(Row row) {
        return Arrays.stream(((DoubleColumn) row.elements(0)).values(), row.start(0), row.end(0))
                .sum();
    }

    private static void extreme(Row row, int direction) {
        Column elements = row.elements(0);
        int best = present(row)
                .reduce((a, b) -> direction * Integer.signum(Ordering.compare(elements, b, elements, a)) > 0 ? b : a)
                .orElseThrow();
        row.result().addFrom(elements, best);
    }
}
