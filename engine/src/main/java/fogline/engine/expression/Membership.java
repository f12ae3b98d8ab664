package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.engine.expression.function.Ordering;
import java.util.List;

/**
 * {@code IN} with a list of constants.
 *
 * @param members in order, with any NULLs last
 */
record Membership(Expression subject, Column members) implements BooleanExpression {
    /** Tests the first against all the others, which need not be constants. */
    static Expression of(List<Expression> parts) {
        List<Expression> unified = Coercion.unify(parts);
        Expression subject = unified.get(0);
        List<Expression> candidates = unified.subList(1, unified.size());
        ColumnBuilder constants = ColumnBuilder.of(subject.type(), candidates.size());
        for (Expression candidate : candidates) {
            if (!(candidate instanceof Constant constant)) {
                return Shared.of(
                        subject,
                        value -> new Connective(
                                true,
                                candidates.stream()
                                        .map(each -> Comparison.of("=", value, each))
                                        .toList()));
            }
            constants.addFrom(constant.single(), 0);
        }
        Column members = constants.build();
        return new Membership(subject, members.take(Ordering.sorted(members, 0, members.size()), members.size()));
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        Column values = subject.evaluate(batch, failures);
        boolean missIsUnknown = members.isNull(members.size() - 1);
        boolean[] found = new boolean[batch.size()];
        boolean[] unknown = new boolean[batch.size()];
        for (int row = 0; row < found.length; row++) {
            found[row] = contains(values, row);
            unknown[row] = values.isNull(row) || (missIsUnknown && !found[row]);
        }
        return RowSets.truths(found, unknown);
    }

    private boolean contains(Column values, int row) {
        int low = 0;
        int high = members.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = Ordering.compare(values, row, members, middle);
            if (order == 0) {
                return true;
            } else if (order < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return false;
    }
}
