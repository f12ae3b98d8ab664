package fogline.engine.expression.function;

import fogline.api.data.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleUnaryOperator;

/** Functions of numbers. Those of {@link StrictMath} give the same bits on every machine. */
final class NumberFunctions {
    private static final int MOST_DIGITS = 20;

    private NumberFunctions() {}

    static void define(Definitions all) {
        all.add("abs(x: long) -> long", "The value without its sign.", row -> row.give(Math.absExact(row.whole(0))));
        all.add("abs(x: double) -> double", "The value without its sign.", of(Math::abs));

        all.add("sign(x: double) -> long", "-1, 0 or 1.", row -> row.give((long) Math.signum(row.number(0))));
        all.add(
                "round(x: long, digits?: long) -> long",
                "Rounds to tens, hundreds and so on if `digits` is negative.",
                row -> row.give(round(row.whole(0), row.wholeOr(1, 0))));
        all.add(
                "round(x: double, digits?: long) -> double",
                "Rounds to this many decimals, by default none. Halves go away from zero.",
                row -> row.give(round(row.number(0), row.wholeOr(1, 0))));
        defineWhole(all, "floor", "Rounds down.", Math::floor);
        defineWhole(all, "ceil|ceiling", "Rounds up.", Math::ceil);
        defineWhole(all, "trunc", "Drops the fraction.", NumberFunctions::truncate);
        all.add("mod(x: long, y: long) -> long", "`x % y`.", NumberFunctions::remainder);
        all.add("mod(x: double, y: double) -> double", "`x % y`.", NumberFunctions::remainder);
        all.add("pow|power(x: double, y: double) -> double", "`x` to the power of `y`.", NumberFunctions::power);
        all.add("sqrt(x: double) -> double", "The square root.", of(Math::sqrt));
        all.add("cbrt(x: double) -> double", "The cube root.", of(StrictMath::cbrt));
        all.add("exp(x: double) -> double", "e to the power of `x`.", of(StrictMath::exp));
        all.add("ln(x: double) -> double", "The natural logarithm.", of(StrictMath::log));
        all.add("log10|log(x: double) -> double", "The logarithm to base 10.", of(StrictMath::log10));
        all.add("log2(x: double) -> double", "The logarithm to base 2.", of(NumberFunctions::log2));
        all.add(
                "log(base: double, x: double) -> double",
                "The logarithm to this base.",
                row -> row.give(row.number(0) == 0 ? Double.NaN : log2(row.number(1)) / log2(row.number(0))));
        defineAngles(all);
        all.add(
                "xor(a: long, b: long) -> long",
                "The bits that are set in just one.",
                row -> row.give(row.whole(0) ^ row.whole(1)));
        all.add("bit_count(x: long) -> long", "How many bits are set.", row -> row.give(Long.bitCount(row.whole(0))));
        all.addSeeingNulls(
                "greatest(values...: T) -> T", "The largest value that is not NULL.", row -> extreme(row, 1));
        all.addSeeingNulls("least(values...: T) -> T", "The smallest value that is not NULL.", row -> extreme(row, -1));
    }

    private static void defineAngles(Definitions all) {
        all.add("pi() -> double", "3.14159...", row -> row.give(Math.PI));
        all.add("radians(degrees: double) -> double", "Degrees as radians.", of(Math::toRadians));
        all.add("degrees(radians: double) -> double", "Radians as degrees.", of(Math::toDegrees));
        all.add("sin(radians: double) -> double", "The sine.", of(StrictMath::sin));
        all.add("cos(radians: double) -> double", "The cosine.", of(StrictMath::cos));
        all.add("tan(radians: double) -> double", "The tangent.", of(StrictMath::tan));
        all.add("asin(x: double) -> double", "The angle with this sine.", of(StrictMath::asin));
        all.add("acos(x: double) -> double", "The angle with this cosine.", of(StrictMath::acos));
        all.add("atan(x: double) -> double", "The angle with this tangent.", of(StrictMath::atan));
        all.add(
                "atan2(y: double, x: double) -> double",
                "The angle of the point (x, y).",
                row -> row.give(StrictMath.atan2(row.number(0), row.number(1))));
    }

    private static void defineWhole(Definitions all, String names, String help, DoubleUnaryOperator rounding) {
        all.add(names + "(x: long) -> long", "The same number.", row -> row.give(row.whole(0)));
        all.add(names + "(x: double) -> double", help, of(rounding));
    }

    static void remainder(Row row) {
        boolean whole = row.type(1).equals(Type.LONG);
        if (whole ? row.whole(1) == 0 : row.number(1) == 0) {
            row.giveNull();
        } else if (whole) {
            row.give(row.whole(0) % row.whole(1));
        } else {
            row.give(row.number(0) % row.number(1));
        }
    }

    static void quotient(Row row) {
        long divisor = row.whole(1);
        if (divisor == 0) {
            row.giveNull();
        } else {
            row.give(divisor == -1 ? Math.negateExact(row.whole(0)) : row.whole(0) / divisor);
        }
    }

    static void power(Row row) {
        row.give(StrictMath.pow(row.number(0), row.number(1)));
    }

    private static Body of(DoubleUnaryOperator function) {
        return row -> row.give(function.applyAsDouble(row.number(0)));
    }

    /** Exact for powers of two, which a quotient of logarithms is not. */
    private static double log2(double x) {
        int exponent = Math.getExponent(x);
        return x == Math.scalb(1.0, exponent) ? exponent : StrictMath.log(x) / StrictMath.log(2);
    }

    private static long round(long x, long digits) {
        if (digits >= 0) {
            return x;
        }
        return BigDecimal.valueOf(x)
                .setScale((int) Math.max(digits, -MOST_DIGITS), RoundingMode.HALF_UP)
                .longValueExact();
    }

    private static double round(double x, long digits) {
        double scale = Math.pow(10, Math.abs((double) digits));
        double rounded = digits < 0 ? nearest(x / scale) * scale : nearest(x * scale) / scale;
        if (Double.isFinite(rounded)) {
            return rounded;
        }
        return digits < 0 ? 0 : x;
    }

    private static double nearest(double x) {
        double whole = truncate(x);
        return Math.abs(x - whole) >= 0.5 ? whole + Math.signum(x) : whole;
    }

    private static double truncate(double x) {
        return x < 0 ? Math.ceil(x) : Math.floor(x);
    }

    private static void extreme(Row row, int direction) {
        int best = 0;
        for (int next = 1; next < row.count(); next++) {
            int order = Ordering.compare(row.column(next), row.at(next), row.column(best), row.at(best));
            if (row.isNull(best) || (!row.isNull(next) && direction * Integer.signum(order) > 0)) {
                best = next;
            }
        }
        row.result().addFrom(row.column(best), row.at(best));
    }
}
