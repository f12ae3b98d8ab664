package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Type;
import fogline.engine.expression.function.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * {@code CASE} and {@code coalesce}. A row takes the first value whose test it passes, and otherwise is NULL. A value
 * with no test is taken where it is not NULL. Only what a row reaches can fail it.
 *
 * @param tests those of the first values
 */
record Choice(List<Expression> tests, List<Expression> values) implements Expression {
    static Expression of(List<Expression> tests, List<Expression> values) {
        List<Expression> unified = Coercion.unify(values);
        return Interval.like(unified.get(0), new Choice(tests, unified));
    }

    /** From tests and values in turn, with perhaps one more value for all other rows. */
    static Expression ofArms(List<Expression> parts, UnaryOperator<Expression> toTest) {
        List<Expression> tests = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            if (i % 2 == 0 && i + 1 < parts.size()) {
                tests.add(toTest.apply(parts.get(i)));
            } else {
                values.add(parts.get(i));
            }
        }
        return of(tests, values);
    }

    @Override
    public Type type() {
        return values.get(0).type();
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        boolean[] open = RowSets.all(batch.size());
        Operand[] chosen = new Operand[batch.size()];
        for (int arm = 0; arm < values.size(); arm++) {
            boolean tested = arm < tests.size();
            Failures reached = failures.onlyFor(open);
            boolean[] passed = tested ? ((BooleanColumn) tests.get(arm).evaluate(batch, reached)).values() : open;
            Operand value = Constant.operand(values.get(arm), batch, reached.onlyFor(passed));
            for (int row = 0; row < open.length; row++) {
                if (open[row] && (tested ? passed[row] : !value.column().isNull(row & value.mask()))) {
                    chosen[row] = value;
                    open[row] = false;
                }
            }
        }
        ColumnBuilder results = ColumnBuilder.of(type(), open.length);
        for (int row = 0; row < open.length; row++) {
            if (open[row]) {
                results.addNull();
            } else {
                results.addFrom(chosen[row].column(), row & chosen[row].mask());
            }
        }
        return results.build();
    }
}
