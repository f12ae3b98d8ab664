package fogline.engine.expression;

import fogline.engine.expression.function.Preparation;
import fogline.engine.expression.function.Row;
import fogline.engine.value.BadValue;
import java.util.List;
import java.util.function.Function;

/** Offers a function those of its string arguments that are known before the run. */
record Literals(List<Expression> arguments) implements Preparation {
    @Override
    public <T> Function<Row, T> read(int argument, Function<String, T> reader) {
        if (argument >= arguments.size() || Constant.textOf(arguments.get(argument)) == null) {
            return row -> reader.apply(row.text(argument));
        }
        T value = readConstant(argument, reader);
        return row -> value;
    }

    @Override
    public <T> T readConstant(int argument, Function<String, T> reader) {
        if (argument >= arguments.size()) {
            return reader.apply("");
        }
        String text = Constant.textOf(arguments.get(argument));
        if (text == null) {
            throw new Misuse(arguments.get(argument), "this must be a text in 'single quotes'.");
        }
        try {
            return reader.apply(text);
        } catch (BadValue e) {
            throw Misuse.of(arguments.get(argument), e);
        }
    }
}
