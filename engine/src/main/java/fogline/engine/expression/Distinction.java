package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.engine.expression.function.Operand;
import fogline.engine.expression.function.Ordering;
import java.util.List;

/** {@code IS DISTINCT FROM}: whether two values of one type differ, where NULL is a value like any other. */
record Distinction(Expression left, Expression right) implements BooleanExpression {
    static Expression of(Expression left, Expression right) {
        List<Expression> both = Coercion.unify(List.of(left, right));
        return new Distinction(both.get(0), both.get(1));
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        Operand a = Constant.operand(left, batch, failures);
        Operand b = Constant.operand(right, batch, failures);
        boolean[] results = new boolean[batch.size()];
        for (int row = 0; row < results.length; row++) {
            results[row] = Ordering.compare(a.column(), row & a.mask(), b.column(), row & b.mask()) != 0;
        }
        return RowSets.truths(results, null);
    }
}
