package fogline.scheme.java;

import fogline.scheme.meaning.Type;

/** How Java spells a scheme's types. */
public final class JavaTypes {
    private JavaTypes() {}

    public static String of(Type type) {
        String name = type.family().toString();
        return switch (type.family()) {
            case ARRAY -> of(type.item()) + "[]";
            case LIST -> "List<" + (type.item().is(Type.Family.UNKNOWN) ? "Object" : of(type.item())) + ">";
            case STRING, OTHER, VOID -> type.toString();
            case UNKNOWN -> "var";
            case INT -> type.boxed() ? "Integer" : name;
            case CHAR -> type.boxed() ? "Character" : name;
            default -> type.boxed() ? Character.toUpperCase(name.charAt(0)) + name.substring(1) : name;
        };
    }
}
