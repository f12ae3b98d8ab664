package fogline.scheme.step;

import fogline.scheme.code.Code;
import fogline.scheme.code.SourceFile;
import fogline.scheme.java.JavaTypes;
import fogline.scheme.meaning.StreamSteps;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.step.StepField.Role;

/**
 * Writes the class that moves one row between plain arrays and a stream step's fields. It names only the JDK's types, so the
 * compiler needs no class path. {@link Driver} says what the arrays are.
 */
final class DriverSource {
    static final String CLASS = "Fogline$Driver";

    private final StringBuilder arrays = new StringBuilder();
    private final StringBuilder binding = new StringBuilder();
    private final StringBuilder before = new StringBuilder();
    private final StringBuilder after = new StringBuilder();
    private int count;

    private DriverSource() {}

    static SourceFile of(StepShape shape) {
        DriverSource source = new DriverSource();
        String keys = source.array("int");
        shape.fields(Role.INPUT).forEach(source::input);
        shape.fields(Role.OUTPUT)
                .forEach(field -> source.before.append("step.%1$s = fresh.%1$s;\n".formatted(field.name())));
        shape.written().forEach(source::written);
        shape.fields(Role.KEPT).forEach(source::kept);
        String text = """
                import java.util.*;
                public final class %1$s implements java.util.function.Consumer<java.lang.Object[]>, java.util.function.IntPredicate {
                    private final %2$s step = new %2$s();
                    private final %2$s fresh = new %2$s();
                    %3$s
                    public void accept(java.lang.Object[] arrays) {
                        %4$s
                    }
                    public boolean test(int row) {
                        int key = %5$s[row];
                        %6$s
                        boolean emitted = step.%7$s();
                        %8$s
                        return emitted;
                    }
                }
                """.formatted(
                        CLASS,
                        shape.name(),
                        source.arrays,
                        source.binding,
                        keys,
                        source.before,
                        StreamSteps.PROCESS,
                        source.after);
        return new SourceFile(CLASS + ".java", Code.of(text, shape.place()));
    }

    private void input(StepField field) {
        String value = narrowed(array(itemOf(field.declared())) + "[row]", field.declared());
        String nulls = array("boolean");
        before.append(
                "step.%1$s = %2$s != null && %2$s[row] ? fresh.%1$s : %3$s;\n".formatted(field.name(), nulls, value));
    }

    /** As in expressions, a result that is no finite number is a failure. It would be written as NULL, or spoil a sum. */
    private void written(StepField field) {
        if (Cells.itemClass(field.declared()) == double.class) {
            after.append("""
                    if (emitted && !java.lang.Double.isFinite(step.%1$s)) {
                        throw new java.lang.IllegalStateException("\\"%1$s\\" is " + step.%1$s + ", which is no finite number");
                    }
                    """.formatted(field.name()));
        }
        after.append("%s[row] = step.%s;\n".formatted(array(itemOf(field.declared())), field.name()));
    }

    /** A collection is copied, so that a record which fails half-way leaves its key's state as it was. */
    private void kept(StepField field) {
        Type type = field.declared();
        String slot = array(itemOf(type)) + "[key]";
        String value = type.is(Family.LIST)
                ? "new java.util.ArrayList<>(" + narrowed(slot, type) + ")"
                : narrowed(slot, type) + (type.is(Family.ARRAY) ? ".clone()" : "");
        before.append("step.%s = %s;\n".formatted(field.name(), value));
        if (type.isCollection()) {
            after.insert(
                    0,
                    "java.util.Objects.requireNonNull(step.%1$s, \"%1$s cannot be kept as null\");\n"
                            .formatted(field.name()));
        }
        after.append("%s = step.%s;\n".formatted(slot, field.name()));
    }

    private String array(String item) {
        String name = "array" + count;
        arrays.append("private %s[] %s;\n".formatted(item, name));
        binding.append("%s = (%s[]) arrays[%d];\n".formatted(name, item, count++));
        return name;
    }

    private static String itemOf(Type type) {
        return Cells.itemClass(type).getName();
    }

    private static String narrowed(String value, Type type) {
        return type.is(Family.INT)
                ? "java.lang.Math.toIntExact(" + value + ")"
                : "((" + JavaTypes.of(type) + ") " + value + ")";
    }
}
