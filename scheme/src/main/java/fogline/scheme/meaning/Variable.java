package fogline.scheme.meaning;

/** A local variable, a parameter or a field. There is one of these for each declaration. */
public final class Variable {
    private final String name;
    private final Type type;
    private final boolean field;
    private boolean assigned;
    private boolean fixed;

    Variable(String name, Type type, boolean field) {
        this.name = name;
        this.type = type;
        this.field = field;
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    public boolean isField() {
        return field;
    }

    /** Whether anything gives it another value after its declaration. Changing one of its items does not count. */
    public boolean isAssigned() {
        return assigned;
    }

    void noteAssignment() {
        assigned = true;
    }

    /** Whether it is a final field, which only a constructor may assign. */
    public boolean isFinal() {
        return fixed;
    }

    void noteFinal() {
        fixed = true;
    }
}
