package fogline.engine.aggregate;

import fogline.api.data.Type;
import fogline.api.option.FlowException;
import fogline.engine.expression.AggregateCall;
import fogline.engine.expression.Expression;
import fogline.engine.expression.Expressions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Checks one call of an aggregate function, and picks the accumulator for the types of its arguments. */
final class CallChecker {
    private final AggregateFunction function;
    private final AggregateCall call;

    CallChecker(AggregateFunction function, AggregateCall call) {
        this.function = function;
        this.call = call;
    }

    /** The checked call, or nothing if an argument has no type, which makes its result NULL. */
    Optional<Aggregate> check() {
        checkForm();
        if (function != AggregateFunction.COUNT && hasUntypedArgument()) {
            return Optional.empty();
        }
        return Optional.of(
                switch (function) {
                    case COUNT -> count();
                    case SUM -> sum(false);
                    case AVG -> sum(true);
                    case MIN -> choice(Choice.MIN);
                    case MAX -> choice(Choice.MAX);
                    case FIRST -> choice(Choice.FIRST);
                    case LAST -> choice(Choice.LAST);
                    case STDDEV -> moments(Moments.Statistic.SAMPLE_DEVIATION);
                    case STDDEV_POP -> moments(Moments.Statistic.POPULATION_DEVIATION);
                    case REGR_SLOPE -> moments(Moments.Statistic.SLOPE);
                    case MEDIAN -> quantile(0.5);
                    case QUANTILE_CONT -> quantile(fraction());
                });
    }

    private void checkForm() {
        if (function != AggregateFunction.COUNT && (call.star() || call.distinct())) {
            throw mistake("cannot take " + (call.star() ? "*" : "DISTINCT") + "; only count can. Write "
                    + function.usage() + ".");
        }
        if (call.star() && call.distinct()) {
            throw mistake("cannot take DISTINCT *. Name a field, as in count(DISTINCT x).");
        }
        if (!call.star() && call.arguments().size() != function.arity()) {
            throw mistake("takes " + (function.arity() == 1 ? "one argument" : "two arguments") + ", not "
                    + call.arguments().size() + ". Write "
                    + (function == AggregateFunction.COUNT ? "count(*) or " : "") + function.usage() + ".");
        }
    }

    private boolean hasUntypedArgument() {
        for (Expression argument : call.arguments()) {
            if (argument.type().equals(Type.NULL)) {
                return true;
            }
        }
        return false;
    }

    private Aggregate count() {
        if (!call.distinct() || hasUntypedArgument()) {
            return aggregate(Type.LONG, call.arguments(), Count::new);
        }
        Expression value = comparable();
        return Ranks.existFor(value.type())
                ? aggregate(Type.LONG, List.of(new Ranks(value, true)), DistinctRanks::new)
                : aggregate(Type.LONG, List.of(value), DistinctBytes::new);
    }

    private Aggregate sum(boolean mean) {
        Expression value = number(0);
        return value.type().equals(Type.LONG)
                ? aggregate(mean ? Type.DOUBLE : Type.LONG, List.of(value), () -> new LongSum(mean))
                : aggregate(Type.DOUBLE, List.of(value), () -> new DoubleSum(mean));
    }

    private Aggregate choice(Choice choice) {
        Expression value = choice.byTime() ? call.arguments().get(0) : comparable();
        Type type = value.type();
        boolean fixed = Ranks.existFor(type);
        return new Aggregate(
                type,
                List.of(fixed ? new Ranks(value, false) : value),
                call.filter(),
                !choice.byTime(),
                () -> fixed ? new FixedChoice(choice, type) : new GrowingChoice(choice, type));
    }

    private Aggregate moments(Moments.Statistic statistic) {
        List<Expression> values = new ArrayList<>();
        for (int i = 0; i < function.arity(); i++) {
            values.add(new AsDoubles(number(i)));
        }
        return aggregate(Type.DOUBLE, values, () -> new Moments(statistic));
    }

    private Aggregate quantile(double fraction) {
        return aggregate(Type.DOUBLE, List.of(new AsDoubles(number(0))), () -> new Quantile(fraction));
    }

    private double fraction() {
        Object constant = Expressions.constant(call.arguments().get(1)).orElse(null);
        if (constant instanceof Number number && number.doubleValue() >= 0 && number.doubleValue() <= 1) {
            return number.doubleValue();
        }
        throw mistake(
                "needs a fixed fraction from 0 to 1 as its second argument, such as 0.95 for the 95th percentile.");
    }

    private Expression number(int index) {
        Expression argument = call.arguments().get(index);
        if (argument.type().isNumber()) {
            return argument;
        }
        String advice = switch (argument.type().kind()) {
            case BOOLEAN -> "To count where it is true, write count(*) FILTER (WHERE x).";
            case TIMESTAMP -> "Write epoch(x) for its seconds since 1970.";
            case ARRAY -> "Use an unnest step first, for a record per element.";
            default -> "Declare the field as a number, or write CAST(x AS double).";
        };
        throw mistake("needs a number, but this is of type " + argument.type() + ". " + advice);
    }

    private Expression comparable() {
        Expression argument = call.arguments().get(0);
        if (argument.type().kind() == Type.Kind.ARRAY) {
            throw mistake("cannot compare arrays. Use an unnest step first, for a record per element.");
        }
        return argument;
    }

    private Aggregate aggregate(Type type, List<Expression> arguments, Supplier<Accumulator> accumulator) {
        return new Aggregate(type, arguments, call.filter(), true, accumulator);
    }

    private FlowException mistake(String predicate) {
        return new FlowException(call.place(), function.sqlName() + " " + predicate);
    }
}
