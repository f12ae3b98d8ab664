package fogline.scheme.cpp;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.code.Code;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Variable;
import fogline.scheme.syntax.ExpressionText;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes classes and enums. A member that needs something further down is declared in its class, and defined after all the classes. */
final class CppClasses extends CppGenerator {

    private static final Pattern NOT_IN_CPP = Pattern.compile("synchronized|volatile|abstract|native");

    private final List<Code> laterFields = new ArrayList<>();
    private final List<Code> laterMethods = new ArrayList<>();
    private final Deque<Use> enclosing = new ArrayDeque<>();
    /** The types that the methods being written cannot use yet. */
    private final Set<String> incomplete = new HashSet<>();

    private String access = "";

    CppClasses(Analysis analysis) {
        super(analysis);
        analysis.program()
                .scheme()
                .all()
                .filter(Use::isType)
                .forEach(type -> incomplete.add(((Use) type).text("name")));
    }

    Code all() {
        return Code.join(List.of(
                types(analysis.program().scheme().declarations()), Code.join(laterMethods), Code.join(laterFields)));
    }

    @Override
    public Code block(List<Node> nodes, Kind kind) {
        return switch (kind) {
            case DECLARATION ->
                nodes.isEmpty()
                        ? Code.EMPTY
                        : label("public", nodes.get(0).place()).then(types(nodes));
            case CONSTANT -> constants(nodes);
            case FIELD, METHOD -> members(nodes);
            default -> super.block(nodes, kind);
        };
    }

    @Override
    protected String text(Node.Text text, Slot slot, Use owner) {
        if (slot.name().equals("interfaces")) {
            return "public " + names.className(text.text());
        }

        return slot.kind() == Kind.NAME && text.text().contains("::") ? text.text() : super.text(text, slot, owner);
    }

    /** Enums come first, since fields hold them by value. Each type keeps the comments above it. */
    private Code types(List<Node> nodes) {
        List<List<Node>> groups = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < nodes.size(); i++) {
            if (Use.isType(nodes.get(i)) || i == nodes.size() - 1) {
                groups.add(nodes.subList(start, i + 1));
                start = i + 1;
            }
        }
        groups.sort(Comparator.comparing(group -> !((Use) group.get(group.size() - 1)).isEnum()));
        List<Code> code = new ArrayList<>();
        List<Node> ordered = groups.stream().flatMap(List::stream).toList();
        Set<String> mentioned = new HashSet<>();
        for (Node node : ordered) {
            if (Use.isType(node) && mentioned.contains(((Use) node).text("name"))) {
                code.add(Code.of("class " + names.of(((Use) node).text("name")) + ";\n\n", node.place()));
            }
            mentioned.addAll(typesIn(node));
        }
        ordered.forEach(node -> code.add(Use.isType(node) ? type((Use) node) : entry(node)));
        return Code.join(code);
    }

    private Code type(Use type) {
        type.all().filter(Use::isType).forEach(own -> incomplete.remove(((Use) own).text("name")));
        String outerAccess = access;
        access = "";
        enclosing.push(type);
        Code code = entry(type);
        enclosing.pop();
        access = outerAccess;
        // A label stands out by one level, from the margin that the template gave it.
        return new Code(code.lines().stream()
                        .map(line -> enclosing.isEmpty() && line.text().matches(" {4,}(public|private):")
                                ? new Code.Line(line.text().substring(4), line.origin())
                                : line)
                        .toList())
                .then(Code.blank(type.place()));
    }

    private Code label(String wanted, Place place) {
        boolean same = wanted.equals(access);
        access = wanted;
        return same ? Code.EMPTY : Code.of("\n" + wanted + ":", place);
    }

    private Code constants(List<Node> nodes) {
        Use type = enclosing.element();
        String name = names.of(type.text("name"));
        List<Code> code = new ArrayList<>(List.of(label("public", type.place())));
        List<String> all = new ArrayList<>();
        for (Node node : nodes) {
            if (Use.isComment(node)) {
                code.add(entry(node));
                continue;
            }
            Expression constant = facts.constant(node);
            String own = names.of(constant.text());
            String arguments = sequencing.outsideFunctions(() -> ExpressionText.listed(
                    constant.operands().stream().map(this::value).toList()));
            code.add(entry(changed((Use) node, "constant", name + " " + own)));
            laterFields.add(Code.of(
                    "inline const %s %1$s::%s = named(%s(%s), \"%s\", %d);"
                            .formatted(names.qualified(type), own, name, arguments, constant.text(), all.size()),
                    node.place()));
            all.add(own);
        }
        boolean hasEmptyConstructor = type.part("methods").stream()
                .anyMatch(node -> node instanceof Use method
                        && method.text("name").equals(type.text("name"))
                        && method.part("parameters").isEmpty());
        code.add(Code.of(
                "\n" + (hasEmptyConstructor ? "" : name + "() = default;\n") + name + "(std::nullptr_t) {}\n\n"
                        + "static std::vector<%s> values() {\n    return {%s};\n}"
                                .formatted(name, String.join(", ", all)),
                type.place()));
        return Code.join(code);
    }

    private Code members(List<Node> nodes) {
        List<Code> code = new ArrayList<>();
        Code comments = Code.EMPTY;
        for (Node node : nodes) {
            Use member = (Use) node;
            if (Use.isComment(member)) {
                comments = comments.then(entry(member));
                continue;
            }
            Matcher foreign = NOT_IN_CPP.matcher(member.text("modifiers"));
            if (foreign.find()) {
                throw new FlowException(
                        member.place(),
                        "\"" + foreign.group() + "\" is Java's own, and C++ has nothing that means the same.");
            }
            // std::make_shared needs a public constructor.
            boolean hidden =
                    member.hasModifier("private") && !member.text("type").isEmpty() && enclosing.size() == 1;
            code.add(label(hidden ? "private" : "public", member.place()));
            code.add(comments);
            code.add(
                    member.element().is(Kind.FIELD)
                            ? field(member)
                            : method(member).then(Code.blank(member.place())));
            comments = Code.EMPTY;
        }
        return Code.join(code).then(comments);
    }

    private Code field(Use field) {
        Type type = Type.parse(field.text("type"));
        boolean simple = field.values().stream()
                .flatMap(Node::all)
                .allMatch(node -> node instanceof Expression part
                        && (part.form() == Expression.Form.LITERAL
                                || part.form() == Expression.Form.CAST
                                || part.form() == Expression.Form.ITEMS));
        if (!field.hasModifier("static")) {
            return zeroed(field, entry(modified(field, "")));
        }
        boolean constant = field.hasModifier("final")
                && !field.values().isEmpty()
                && facts.variable(field).filter(analysis.flow()::isChanged).isEmpty();
        String fixed = constant ? " const" : "";
        boolean needsOwn = !typesIn(field).isEmpty()
                || field.all().anyMatch(node -> facts.method(node).isPresent());
        if (!needsOwn && (simple || laterFields.isEmpty())) {
            boolean literal = constant
                    && type.isPrimitive()
                    && simple
                    && field.all()
                            .noneMatch(node -> node instanceof Expression cast
                                    && cast.form() == Expression.Form.CAST
                                    && !cast.text().isEmpty());
            return zeroed(
                    field,
                    sequencing.outsideFunctions(
                            () -> entry(modified(field, literal ? "static constexpr" : "static inline" + fixed))));
        }
        laterFields.add(sequencing.outsideFunctions(() -> entry(qualified(modified(field, "inline" + fixed)))));
        return entry(modified(field, "static" + fixed).with("value", List.of()));
    }

    private static Code zeroed(Use field, Code code) {
        if (!field.values().isEmpty() || !Type.parse(field.text("type")).isPrimitive()) {
            return code;
        }
        String zero = Type.parse(field.text("type")).isNumber() ? " = 0;" : " = false;";
        return new Code(code.lines().stream()
                .map(line -> new Code.Line(line.text().replaceFirst(";$", zero), line.origin()))
                .toList());
    }

    private Code method(Use method) {
        boolean isStatic = method.hasModifier("static");
        Use plain = modified(method, isStatic ? "static" : "");
        boolean isConst = !isStatic
                && !method.text("type").isEmpty()
                && enclosing.element().isEnum();
        Code code = withHead(entry(plain), isConst ? " const {" : " {");
        if (typesIn(method).stream().anyMatch(incomplete::contains)) {
            laterMethods.add(withHead(entry(qualified(modified(method, "inline"))), isConst ? " const {" : " {")
                    .then(Code.blank(method.place())));
            code = Code.of(head(code).replaceFirst(" \\{$", ";"), method.place());
        }
        return code.then(forTemporaries(method, head(code)));
    }

    /** Lets outside code pass {1, 2} to a method that changes its items. */
    private Code forTemporaries(Use method, String head) {
        List<Variable> parameters = analysis.effects().parameters(method);
        if (method.hasModifier("private")
                || method.text("type").matches("|void")
                || parameters.stream().noneMatch(analysis.flow()::isChanged)) {
            return Code.EMPTY;
        }
        String arguments =
                parameters.stream().map(one -> names.ofVariable(one.name())).collect(Collectors.joining(", "));
        return Code.of(
                "\n"
                        + head.replaceAll("(?<=\\(|, )(std::vector<[^&,]*&)", "$1&")
                                .replaceFirst(";$", " {") + "\n    return " + names.of(method.text("name")) + "("
                        + arguments + ");\n}",
                method.place());
    }

    private static String head(Code method) {
        return method.lines().get(0).text();
    }

    private static Code withHead(Code method, String ending) {
        return Code.of(
                        head(method).replaceFirst(" \\{$", ending),
                        method.lines().get(0).origin())
                .then(new Code(method.lines().subList(1, method.lines().size())));
    }

    private Set<String> typesIn(Node node) {
        return node.all()
                .flatMap(part -> Stream.of((part instanceof Node.Text text
                                ? text.text()
                                : facts.type(part).toString())
                        .split("[^\\p{L}\\p{Nd}_$]+")))
                .filter(word -> names.declaration(word).isPresent())
                .collect(Collectors.toSet());
    }

    private Use qualified(Use member) {
        String name =
                member.element().is(Kind.FIELD) ? names.ofVariable(member.text("name")) : names.of(member.text("name"));
        return changed(member, "name", names.qualified(enclosing.element()) + "::" + name);
    }

    private Use modified(Use member, String modifiers) {
        return changed(member, "modifiers", modifiers);
    }

    private Use changed(Use member, String slot, String text) {
        return facts.copy(
                member, member.with(slot, text.isEmpty() ? List.of() : List.of(new Node.Text(text, member.place()))));
    }
}
