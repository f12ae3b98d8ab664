package fogline.engine.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * What a flow gave.
 *
 * @param rejects the reasons, in order for each step
 */
public record Result(List<String> names, List<List<Object>> rows, List<String> rejects) {
    /** Checks all the rows, in order. Make each with {@link StepHarness#row}. */
    public void assertRows(List<?>... expected) {
        assertThat(comparable(rows)).isEqualTo(comparable(Arrays.asList(expected)));
    }

    /** The values of one field. */
    public List<Object> column(String name) {
        assertThat(names).contains(name);
        return rows.stream().map(row -> row.get(names.indexOf(name))).toList();
    }

    /** Lets {@code equals} compare bytes by content, and an int with a long. */
    static Object comparable(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Result::comparable).toList();
        }
        if (value instanceof Integer number) {
            return number.longValue();
        }
        return value instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : value;
    }
}
