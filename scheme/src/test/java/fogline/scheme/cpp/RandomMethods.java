package fogline.scheme.cpp;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a well-typed class, Sample, of random methods m0, m1 and so on, which print as they go. */
final class RandomMethods {
    private static final List<String> NUMBERS =
            List.of("byte", "short", "char", "int", "int", "int", "long", "long", "float", "double", "double");
    private static final Map<String, List<String>> LITERALS = Map.of(
            "byte", List.of("(byte) 127", "(byte) -3"),
            "short", List.of("(short) 32767", "(short) -9"),
            "char", List.of("'a'", "'é'", "'0'"),
            "int", List.of("1", "2", "-1", "7", "33", "2147483647", "-2147483648", "0xFF", "100000"),
            "long", List.of("3L", "-1L", "64L", "9223372036854775807L", "Long.MIN_VALUE", "5000000000"),
            "float", List.of("0.1f", "-2.5f", "3f"),
            "double", List.of("0.1", "-2.5", "0.0", "-0.0", "1e300", "1e-5", "12345678.9", "(0.0 / 0.0)"),
            "boolean", List.of("true", "false"),
            "String", List.of("\"\"", "\"ab\"", "\"naïve 😀\"", "\"a\\\"\\\\\""));

    private final Random random;
    private int names;

    RandomMethods(long seed) {
        this.random = new Random(seed);
    }

    String scheme(int methods) {
        StringBuilder text = new StringBuilder("""
                Class (Sample)
                <Fields>
                Field (static, int, ticks);
                <Methods>
                Method (static, int, tick, int by)
                <Body>
                Assign (ticks, ticks * 3 + by); Return (ticks);
                """);
        for (int method = 0; method < methods; method++) {
            text.append("Method (public static, void, m" + method + ")\n<Body>\n");
            new TreeMap<>(LITERALS)
                    .forEach((type, values) ->
                            text.append("Declare variable (%s, a%1$s, %s);\n".formatted(type, pick(values))));
            text.append(
                    "Declare variable (int[], array, {4, -5, 6}); Declare variable (List<double>, list, {1, 0.5, -3});\n");
            text.append(statements(6, 2)).append("Print (\"\" + aint + along + adouble + aString + array + list);\n");
        }
        return text.toString();
    }

    private String statements(int count, int depth) {
        return Stream.generate(() -> statement(depth) + "\n").limit(count).collect(Collectors.joining());
    }

    private String statement(int depth) {
        String type = pick(NUMBERS);
        String name = "i" + names++;
        return switch (random.nextInt(depth > 0 ? 13 : 10)) {
            case 0, 1 -> "Print (" + value(type, 3) + ");";
            case 2 -> "Print (" + value(pick(List.of("boolean", "String")), 3) + ");";
            case 3 -> "Assign (a" + type + ", " + value(type, 3) + ");";
            case 4 ->
                "Do (a" + type + pick(List.of(" += ", " -= ", " *= ")) + value(pick(NUMBERS), 2) + "); Print (a" + type
                        + " + 0);";
            case 5 ->
                "Do (array[" + position() + "]" + pick(List.of(" = ", " ^= ", " += ", " >>>= ", " <<= "))
                        + value("int", 2) + ");";
            case 6 -> "Do (aString += " + value(type.equals("char") ? "boolean" : type, 2) + ");";
            case 7 -> "Append (list, " + value(type, 2) + ");";
            case 8 ->
                pick(List.of("Sort (list);", "Sort (array);", "Do (list[1] *= aint);", "Print (list == Copy (list));"));
            case 9 -> "Assign (aboolean, " + value("boolean", 2) + ");";
            case 10 ->
                "IF (" + value("boolean", 2) + ") THEN\n" + statements(2, depth - 1) + "ELSE\n"
                        + statements(1, depth - 1) + "END IF";
            case 11 ->
                "Declare variable (int, %s, 0);\nWHILE (%1$s < 3) LOOP\n%sIncrease (%1$s);\nEND OF LOOP"
                        .formatted(name, statements(2, depth - 1));
            default ->
                "FOR EACH (double, %s) <Collection> %s LOOP\nPrint (%1$s);\n%sEND OF LOOP"
                        .formatted(name, pick(List.of("array", "Copy (list)")), statements(1, depth - 1));
        };
    }

    private String position() {
        return random.nextInt(12) == 0 ? "aint" : "(" + value("int", 1) + " & 1)";
    }

    private String value(String type, int depth) {
        if (depth == 0 || random.nextInt(8) == 0) {
            return random.nextBoolean() ? "a" + type : "(" + pick(LITERALS.getOrDefault(type, List.of())) + ")";
        }
        int less = depth - 1;
        if (random.nextInt(10) == 0) {
            return "(" + value("boolean", less) + " ? " + value(type, less) + " : " + value(type, less) + ")";
        }
        return "("
                + switch (type) {
                    case "boolean" -> condition(less);
                    case "String" ->
                        value("String", less) + " + "
                                + value(pick(List.of("String", "int", "boolean", "double", "long")), less);
                    case "byte", "short", "char" -> "(" + type + ") " + value(pick(NUMBERS), less);
                    default -> number(type, less);
                }
                + ")";
    }

    private String condition(int depth) {
        String compared = pick(List.of(" < ", " <= ", " == ", " != ", " > "));
        return switch (random.nextInt(5)) {
            case 0 ->
                value("boolean", depth)
                        + pick(List.of(" && ", " || ", " ^ ", " & ", " | ", " == "))
                        + value("boolean", depth);
            case 1 -> "!" + value("boolean", depth);
            case 2 -> value("String", depth) + compared + value("String", depth);
            default -> value(pick(NUMBERS), depth) + compared + value(pick(NUMBERS), depth);
        };
    }

    private String number(String type, int depth) {
        boolean whole = type.equals("int") || type.equals("long");
        String narrower = pick(NUMBERS.subList(0, NUMBERS.lastIndexOf(type) + 1));
        String left = value(type, depth);
        return switch (random.nextInt(10)) {
            case 0 -> "(" + type + ") " + value(pick(NUMBERS), depth);
            case 1 -> pick(List.of("-", "Math.abs", whole ? "~" : "-")) + "(" + left + ")";
            case 2 -> pick(List.of("Math.min(", "Math.max(")) + left + ", " + value(narrower, depth) + ")";
            case 3 ->
                left
                        + pick(whole ? List.of(" << ", " >> ", " >>> ", " & ", " | ", " ^ ") : List.of(" - "))
                        + value(narrower, depth);
            // A divisor is never a constant, since javac warns of a zero.
            case 4 -> left + pick(List.of(" / ", " % ")) + "(a" + type + " + " + value(narrower, depth) + ")";
            case 5 -> pick(List.of("a" + type + "++", "--a" + type, "a" + type + " += " + left));
            case 6 ->
                switch (type) {
                    case "int" ->
                        pick(List.of("tick(" + left + ")", "ticks", "array[" + position() + "]", "aString.length()"));
                    case "long" -> "Math.round(" + value(pick(NUMBERS), depth) + ")";
                    case "double" ->
                        pick(List.of(
                                "Math.sqrt(" + left + ")", "Math.floor(" + left + ")", "list[" + position() + "]"));
                    default -> left;
                };
            default -> value(narrower, depth) + pick(List.of(" + ", " - ", " * ")) + left;
        };
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
