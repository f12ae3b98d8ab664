package fogline.engine.expression.function;

import fogline.api.data.ArrayColumn;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.engine.value.ByteSink;
import fogline.engine.value.ValueText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of one call and the place for its result. One instance moves over all the rows of a batch. */
public final class Row {
    private final Operand[] arguments;
    private final ColumnBuilder result;
    private final ByteSink scratch = new ByteSink(64);
    private final @Nullable String[] constantTexts;
    private int row;

    public Row(Operand[] arguments, ColumnBuilder result) {
        this.arguments = arguments;
        this.result = result;
        this.constantTexts = new String[arguments.length];
    }

    public void moveTo(int other) {
        row = other;
    }

    public int count() {
        return arguments.length;
    }

    public boolean anyNull() {
        for (int argument = 0; argument < arguments.length; argument++) {
            if (isNull(argument)) {
                return true;
            }
        }
        return false;
    }

    /** An argument of any type, as text. */
    public String shown(int argument) {
        return ValueText.of(type(argument), column(argument), at(argument));
    }

    public String text(int argument) {
        String text = constantTexts[argument];
        if (text == null) {
            text = bytes(argument).string(at(argument));
            if (arguments[argument].mask() == 0) {
                constantTexts[argument] = text;
            }
        }
        return text;
    }

    Type type(int argument) {
        return arguments[argument].type();
    }

    Column column(int argument) {
        return arguments[argument].column();
    }

    /** Where in its column the argument lies. */
    int at(int argument) {
        return row & arguments[argument].mask();
    }

    boolean isNull(int argument) {
        return column(argument).isNull(at(argument));
    }

    /** A long, or a timestamp or interval in nanoseconds, or a count of months. */
    long whole(int argument) {
        return ((LongColumn) column(argument)).values()[at(argument)];
    }

    long wholeOr(int argument, long fallback) {
        return argument < count() ? whole(argument) : fallback;
    }

    double number(int argument) {
        return ((DoubleColumn) column(argument)).values()[at(argument)];
    }

    BytesColumn bytes(int argument) {
        return (BytesColumn) column(argument);
    }

    Column elements(int argument) {
        return ((ArrayColumn) column(argument)).elements();
    }

    /** Where the argument's bytes or elements start. */
    int start(int argument) {
        return offsets(argument)[at(argument)];
    }

    int end(int argument) {
        return offsets(argument)[at(argument) + 1];
    }

    /** An empty sink in which to put a result together. */
    ByteSink scratch() {
        scratch.resize(0);
        return scratch;
    }

    ColumnBuilder result() {
        return result;
    }

    /** The builder for a result that is an array. */
    ArrayColumn.Builder array() {
        return (ArrayColumn.Builder) result;
    }

    void give(boolean value) {
        ((BooleanColumn.Builder) result).add(value);
    }

    void give(long value) {
        ((LongColumn.Builder) result).add(value);
    }

    void give(double value) {
        if (!Double.isFinite(value)) {
            throw new ArithmeticException();
        }
        ((DoubleColumn.Builder) result).add(value);
    }

    void give(@Nullable String value) {
        Values.add(result, value);
    }

    void give(ByteSink value) {
        ((BytesColumn.Builder) result).add(value.bytes(), 0, value.size());
    }

    void giveAll(List<? extends @Nullable String> values) {
        Values.add(result, values);
    }

    void giveNull() {
        result.addNull();
    }

    private int[] offsets(int argument) {
        return column(argument) instanceof ArrayColumn arrays
                ? arrays.offsets()
                : bytes(argument).offsets();
    }
}
