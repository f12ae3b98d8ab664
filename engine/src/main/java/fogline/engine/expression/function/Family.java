package fogline.engine.expression.function;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The functions, by subject. A family is set up only when a search reaches it, so a name belongs to just one. */
public enum Family {
    OPERATORS("Operators"),
    NUMBERS("Numbers"),
    TEXT("Text"),
    TIME("Time"),
    JSON("JSON"),
    ARRAYS("Arrays"),
    REGULAR_EXPRESSIONS("Regular expressions");

    private static final Map<Family, List<Definition>> READY = new ConcurrentHashMap<>();

    private final String title;

    Family(String title) {
        this.title = title;
    }

    /** Every form of the function or operator with this name; none if there is no such thing. */
    public static List<Definition> find(String name) {
        List<Definition> found = new ArrayList<>();
        for (Family family : values()) {
            for (Definition definition : family.definitions()) {
                if (definition.signature().names().contains(name)) {
                    found.add(definition);
                }
            }
            if (!found.isEmpty()) {
                break;
            }
        }
        return found;
    }

    public String title() {
        return title;
    }

    public List<Definition> definitions() {
        return READY.computeIfAbsent(this, Family::define);
    }

    private List<Definition> define() {
        Definitions definitions = new Definitions();
        switch (this) {
            case OPERATORS -> OperatorFunctions.define(definitions);
            case NUMBERS -> NumberFunctions.define(definitions);
            case TEXT -> TextFunctions.define(definitions);
            case TIME -> TimeFunctions.define(definitions);
            case JSON -> JsonFunctions.define(definitions);
            case ARRAYS -> ArrayFunctions.define(definitions);
            case REGULAR_EXPRESSIONS -> RegexFunctions.define(definitions);
        }
        return definitions.toList();
    }
}
