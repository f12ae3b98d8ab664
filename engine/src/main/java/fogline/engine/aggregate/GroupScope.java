package fogline.engine.aggregate;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.data.NullColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.api.step.Input;
import fogline.engine.expression.AggregateCall;
import fogline.engine.expression.AggregateScope;
import fogline.engine.expression.Expression;
import fogline.engine.expression.Expressions;
import fogline.engine.expression.Failures;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Resolves the names in expressions over groups. They are evaluated over a batch that holds the fields that describe
 * each group, and then the result of each aggregate call.
 */
final class GroupScope implements AggregateScope {
    private final Input input;
    private final List<Field> columns;
    private final List<Aggregate> aggregates = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<Expression> meanings = new ArrayList<>();
    private final List<String> functions = new ArrayList<>();

    GroupScope(Input input, List<Field> groupFields) {
        this.input = input;
        this.columns = new ArrayList<>(groupFields);
        for (Field field : groupFields) {
            define(field.name(), Expressions.column(names.size(), field.type()));
        }
        for (AggregateFunction function : AggregateFunction.values()) {
            functions.add(function.sqlName());
        }
    }

    /** Lets later expressions use this name. */
    void define(String name, Expression meaning) {
        names.add(name);
        meanings.add(meaning);
    }

    boolean defines(String name) {
        return names.contains(name);
    }

    List<Aggregate> aggregates() {
        return List.copyOf(aggregates);
    }

    Schema schema() {
        return new Schema(columns, null);
    }

    @Override
    public Collection<String> functions() {
        return functions;
    }

    @Override
    public Expression aggregate(AggregateCall call) {
        AggregateFunction function = AggregateFunction.values()[functions.indexOf(call.name())];
        Aggregate aggregate = new CallChecker(function, call).check().orElse(null);
        if (aggregate == null) {
            return new AlwaysNull();
        }
        aggregates.add(aggregate);
        columns.add(new Field(call.name(), aggregate.type()));
        return Expressions.column(columns.size() - 1, aggregate.type());
    }

    @Override
    public Expression field(String name, Place place) {
        int index = Names.indexOf(names, name);
        if (index >= 0) {
            return meanings.get(index);
        }
        if (input.schema().indexOf(name) >= 0) {
            throw new FlowException(
                    place,
                    "\"" + name + "\" has a value for each record, not one for the window. Add it to \"by\", or use an"
                            + " aggregate such as last(" + name + ").");
        }
        Set<String> known = new LinkedHashSet<>(names);
        known.addAll(input.schema().names());
        throw new FlowException(place, "there is no field \"" + name + "\" here. " + Names.hint(name, known));
    }

    private static final class AlwaysNull implements Expression {
        @Override
        public Type type() {
            return Type.NULL;
        }

        @Override
        public Column evaluate(Batch batch, Failures failures) {
            return new NullColumn(batch.size());
        }
    }
}
