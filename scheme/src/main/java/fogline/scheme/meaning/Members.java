package fogline.scheme.meaning;

import fogline.scheme.library.Kind;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The fields and methods of a scheme's own types, which may be used before they are declared. */
final class Members {
    private final Map<String, Use> types = new HashMap<>();
    private final Map<String, Map<String, Variable>> fields = new HashMap<>();
    private final Map<String, Map<String, List<Use>>> methods = new HashMap<>();

    Members(Scheme scheme) {
        for (Node node : scheme.all().toList()) {
            if (node instanceof Use type && Use.isType(type)) {
                types.put(type.text("name"), type);
                Map<String, Variable> own = new HashMap<>();
                for (Use field : members(type, Kind.FIELD)) {
                    Variable variable = new Variable(field.text("name"), Type.parse(field.text("type")), true);
                    if (field.hasModifier("final")) {
                        variable.noteFinal();
                    }
                    own.put(variable.name(), variable);
                }
                fields.put(type.text("name"), own);
                methods.put(
                        type.text("name"),
                        members(type, Kind.METHOD).stream()
                                .collect(Collectors.groupingBy(method -> method.text("name"))));
            }
        }
    }

    boolean hasType(String name) {
        return types.containsKey(name);
    }

    Optional<Variable> field(String type, String name) {
        return Optional.ofNullable(fields.getOrDefault(type, Map.of()).get(name));
    }

    /** With its overloads. A constructor has its type's name. */
    List<Use> methods(String type, String name) {
        return methods.getOrDefault(type, Map.of()).getOrDefault(name, List.of());
    }

    private static List<Use> members(Use type, Kind kind) {
        return type.children().stream()
                .filter(node -> node instanceof Use use
                        && use.element().is(kind)
                        && !use.text("name").isEmpty())
                .map(Use.class::cast)
                .toList();
    }

    boolean isEnum(String type) {
        Use declared = types.get(type);
        return declared != null && declared.isEnum();
    }

    boolean hasConstant(String type, String name) {
        Use declared = types.get(type);
        return declared != null
                && declared.part("constants").stream()
                        .anyMatch(node ->
                                node instanceof Use use && constantName(use).equals(name));
    }

    static String constantName(Use constant) {
        return constant.text("constant").replaceFirst("(?s)[({].*", "").strip();
    }

    /** The type of what every enum has without declaring it. */
    Type ofEnumMethod(String type, String method) {
        return !isEnum(type)
                ? Type.UNKNOWN
                : switch (method) {
                    case "values" -> Type.arrayOf(Type.parse(type));
                    case "valueOf" -> Type.parse(type);
                    case "name", "toString" -> Type.STRING;
                    case "ordinal", "compareTo" -> Type.INT;
                    default -> Type.UNKNOWN;
                };
    }
}
