package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Type;
import fogline.engine.expression.function.Body;
import fogline.engine.expression.function.Operand;
import fogline.engine.expression.function.Row;
import fogline.engine.value.BadValue;
import java.time.DateTimeException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A function at work on each row in turn. */
record Invocation(String name, Body body, boolean seesNulls, List<Expression> arguments, Type type)
        implements Expression {
    @Override
    public Column evaluate(Batch batch, Failures failures) {
        Operand[] operands = new Operand[arguments.size()];
        boolean mayBeNull = false;
        for (int i = 0; i < operands.length; i++) {
            operands[i] = Constant.operand(arguments.get(i), batch, failures);
            mayBeNull |= !seesNulls && operands[i].column().nulls() != null;
        }
        ColumnBuilder results = ColumnBuilder.of(type, batch.size());
        Row call = new Row(operands, results);
        for (int row = 0; row < batch.size(); row++) {
            call.moveTo(row);
            if (failures.wants(row) && !(mayBeNull && call.anyNull())) {
                apply(call, row, failures);
            }
            if (results.size() == row) {
                // This drops the elements of an array that was left half made.
                results.truncate(row);
                results.addNull();
            }
        }
        return results.build();
    }

    private void apply(Row call, int row, Failures failures) {
        try {
            body.apply(call);
        } catch (BadValue e) {
            failures.add(row, e.reason());
        } catch (ArithmeticException | DateTimeException e) {
            failures.add(row, shown(call) + " is undefined or out of range");
        }
    }

    private String shown(Row call) {
        if (call.count() == 2 && !Character.isLowerCase(name.charAt(0))) {
            return call.shown(0) + " " + name + " " + call.shown(1);
        }
        return IntStream.range(0, call.count())
                .mapToObj(call::shown)
                .collect(Collectors.joining(", ", name + "(", ")"));
    }
}
