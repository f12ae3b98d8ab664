package fogline.cluster.message;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.NullColumn;
import fogline.api.data.Type;
import fogline.engine.value.ValueText;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Records to look at. Each value is text, so that no long loses digits in a browser, and a long one is cut.
 *
 * @param total how many there were, if the rows are only the first
 */
public record Records(
        List<String> fields,
        @JsonSetter(contentNulls = Nulls.SET) List<List<Optional<String>>> rows,
        long total) {
    public static final Records NONE = new Records(List.of(), List.of(), 0);

    private static final int LONGEST = 1000;

    /** A field that nothing uses is never decoded, and is left out. */
    public static Records of(List<Batch> batches, int most, UnaryOperator<String> masking) {
        if (batches.isEmpty()) {
            return NONE;
        }
        List<Integer> decoded = IntStream.range(0, batches.get(0).schema().size())
                .filter(field -> batches.stream().anyMatch(batch -> !(batch.column(field) instanceof NullColumn)))
                .boxed()
                .toList();
        return new Records(
                decoded.stream()
                        .map(field -> batches.get(0).schema().field(field).name())
                        .toList(),
                batches.stream()
                        .flatMap(batch -> IntStream.range(0, Math.min(most, batch.size()))
                                .mapToObj(row -> decoded.stream()
                                        .map(field -> text(batch, field, row, masking))
                                        .toList()))
                        .limit(most)
                        .toList(),
                batches.stream().mapToLong(Batch::size).sum());
    }

    private static Optional<String> text(Batch batch, int field, int row, UnaryOperator<String> masking) {
        Column column = batch.column(field);
        Type type = batch.schema().field(field).type();
        if (column.isNull(row)) {
            return Optional.empty();
        } else if (type.equals(Type.BYTES)
                && column instanceof BytesColumn bytes
                && bytes.end(row) - bytes.start(row) > LONGEST) {
            return Optional.of("(" + (bytes.end(row) - bytes.start(row)) + " bytes)");
        }
        // Before the cut, which could leave a part of a secret.
        String text = masking.apply(ValueText.of(type, column, row));
        return Optional.of(text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text);
    }
}
