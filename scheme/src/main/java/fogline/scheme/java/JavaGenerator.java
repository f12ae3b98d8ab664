package fogline.scheme.java;

import fogline.api.option.FlowException;
import fogline.scheme.code.Code;
import fogline.scheme.code.Generator;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Language;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Completion;
import fogline.scheme.meaning.Parameter;
import fogline.scheme.meaning.Program;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Variable;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Writes the elements of one top-level type. */
final class JavaGenerator extends Generator {
    /** Java has another overload for a float here, or for an Integer. */
    private static final Map<String, String> EXACT_SLOTS = Map.of("Round", "x", "Remove item", "position");

    private final JavaExpressions expressions;
    /** The variables that parallel branches are sharing, and the object that holds each meanwhile. */
    private final Map<Variable, String> holders = new HashMap<>();

    private final Set<String> namesInUse;
    private boolean inEnum;
    private int depth;

    JavaGenerator(Program program, Node declaration) {
        super(program, Language.JAVA);
        this.expressions = new JavaExpressions(facts, this::value);
        this.namesInUse = declaration
                .all()
                .flatMap(node -> facts.variable(node).stream())
                .map(Variable::name)
                .collect(Collectors.toCollection(HashSet::new));
    }

    @Override
    public Code entry(Node node) {
        if (node instanceof Expression expression) {
            return Code.of(expressions.statement(expression).text() + ";", node.place());
        }
        Use use = (Use) node;
        if (use.is(Use.PARALLEL)) {
            return parallel(use);
        } else if (use.is(Use.WHILE) && mayBeConstant(use.part("condition").get(0))) {
            Node test = use.part("condition").get(0);
            return fill(use.with(
                    "condition", verbatim("Boolean.valueOf(" + value(test).text() + ")", test)));
        } else if (use.element().is(Kind.FIELD) || use.is("Declare variable")) {
            return fill(use.with(
                    "value",
                    use.part("value").stream()
                            .flatMap(value ->
                                    verbatim(initialiser(value, Type.parse(use.text("type"))), value).stream())
                            .toList()));
        } else if (Use.isComment(use) || !use.element().is(Kind.DECLARATION)) {
            return super.entry(use.element().is(Kind.METHOD) ? completed(use) : use);
        }
        boolean outerIsEnum = inEnum;
        inEnum = use.isEnum();
        // A nested class needs no instance of the outer one, as in C++.
        Code code = super.entry(withModifiers(use, depth++ > 0 && !inEnum ? "public static" : "public"));
        depth--;
        inEnum = outerIsEnum;
        return code;
    }

    @Override
    public Fragment value(Node node) {
        if (node instanceof Use use && EXACT_SLOTS.containsKey(use.element().phrase())) {
            String slot = EXACT_SLOTS.get(use.element().phrase());
            return super.value(use.with(
                    slot,
                    use.part(slot).stream()
                            .flatMap(one -> verbatim(expressions.exactly(one).text(), one).stream())
                            .toList()));
        }
        return super.value(node);
    }

    /** A list of arrays is shown as an array is, by its items. */
    @Override
    protected String templateKey(Use use, Type first) {
        return (use.is("Print") || use.is("Text of")) && first.toString().contains("[]>")
                ? "array"
                : super.templateKey(use, first);
    }

    @Override
    protected Fragment expression(Expression expression) {
        String holder = expression.form() == Expression.Form.NAME
                ? facts.variable(expression).map(holders::get).orElse(null)
                : null;
        return holder == null ? expressions.of(expression) : Fragment.primary(holder + "." + expression.text());
    }

    @Override
    protected String text(Node.Text text, Slot slot, Use owner) {
        if (slot.kind() == Kind.PARAMETER) {
            Parameter parameter = Parameter.of(text);
            String type = parameter.variadic()
                    ? JavaTypes.of(parameter.type().item()) + "..."
                    : JavaTypes.of(parameter.type());
            return parameter.before() + type + " " + name(parameter.name(), text);
        }
        return switch (slot.kind()) {
            case TYPE -> JavaTypes.of(Type.parse(text.text()));
            case NAME -> name(text.text(), text);
            default -> text.text();
        };
    }

    /** Java reads a backslash and a u even in a comment. */
    @Override
    protected String comment(String line) {
        return line.replaceAll("\\\\+u", "\\\\\\\\u");
    }

    /** Of a loop whose condition it can work out, javac refuses the body or what follows. Only a plain true is known to be endless. */
    private boolean mayBeConstant(Node test) {
        return !Completion.isTrue(test)
                && test.all()
                        .allMatch(node -> node instanceof Expression part
                                ? switch (part.form()) {
                                    case NAME, FIELD ->
                                        facts.variable(part)
                                                .map(Variable::isFinal)
                                                .orElse(!facts.type(part).name().isEmpty());
                                    case LITERAL, PREFIX, BINARY, CAST, CONDITIONAL -> true;
                                    default -> false;
                                }
                                : node.children().isEmpty() && facts.type(node).isNumber());
    }

    private String initialiser(Node value, Type declared) {
        return declared.is(Type.Family.ARRAY)
                        && value instanceof Expression items
                        && items.form() == Expression.Form.ITEMS
                ? items.operands().stream()
                        .map(item -> initialiser(item, declared.item()))
                        .collect(Collectors.joining(", ", "{", "}"))
                : value(value).text();
    }

    private List<Node> verbatim(String text, Node original) {
        Node code = Expression.of(Expression.Form.VERBATIM, text, original.place());
        return List.of(facts.type(original).isKnown() ? facts.copy(original, code) : code);
    }

    private Use completed(Use method) {
        boolean bareMain = method.text("name").equals("main")
                && method.part("parameters").isEmpty()
                && !namesInUse.contains("args");
        Use use =
                bareMain ? method.with("parameters", List.of(new Node.Text("String[] args", method.place()))) : method;
        return inEnum && use.text("type").isEmpty() ? use : withModifiers(use, "public");
    }

    private static Use withModifiers(Use use, String usual) {
        return use.element().slot("modifiers").isPresent()
                        && use.part("modifiers").isEmpty()
                ? use.with("modifiers", List.of(new Node.Text(usual, use.place())))
                : use;
    }

    /** A lambda may use only variables that never change, so the others move into an object while the branches run. */
    private Code parallel(Use use) {
        Set<Variable> inner = use.all()
                .filter(Use.class::isInstance)
                .flatMap(node -> facts.variable(node).stream())
                .collect(Collectors.toSet());
        List<Variable> shared = use.all()
                .flatMap(node -> facts.variable(node).stream())
                .filter(variable -> variable.isAssigned()
                        && !variable.isField()
                        && !inner.contains(variable)
                        && !holders.containsKey(variable))
                .distinct()
                .toList();
        if (shared.isEmpty()) {
            return fill(use);
        }
        String holder = "shared";
        for (int number = 2; !namesInUse.add(holder); number++) {
            holder = "shared" + number;
        }
        StringBuilder fields = new StringBuilder();
        StringBuilder in = new StringBuilder();
        StringBuilder out = new StringBuilder();
        for (Variable variable : shared) {
            holders.put(variable, holder);
            fields.append("    %s %s;\n".formatted(JavaTypes.of(variable.type()), variable.name()));
            in.append("%s.%2$s = %2$s;\n".formatted(holder, variable.name()));
            out.append("%2$s = %s.%2$s;\n".formatted(holder, variable.name()));
        }
        Code branches = fill(use);
        shared.forEach(holders::remove);
        return Code.of("var " + holder + " = new Object() {\n" + fields + "};\n" + in, use.place())
                .then(branches)
                .then(Code.of(out.toString(), use.place()));
    }

    private static String name(String name, Node where) {
        if (SourceVersion.isKeyword(name)) {
            throw new FlowException(where.place(), "\"" + name + "\" is a word of Java, so it cannot be a name.");
        }
        return name;
    }
}
