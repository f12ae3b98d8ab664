package fogline.scheme.code;

import fogline.api.option.FlowException;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Language;
import fogline.scheme.library.Slot;
import fogline.scheme.library.Template;
import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Program;
import fogline.scheme.meaning.Type;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Precedence;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/** Fills the templates of a program's elements. A language adds what no template can say: its types and operators. */
public abstract class Generator {
    protected final Facts facts;
    private final Language language;

    protected Generator(Program program, Language language) {
        this.facts = program.facts();
        this.language = language;
    }

    protected abstract Fragment expression(Expression expression);

    /** A name, a type, modifiers or a parameter, in this slot of this element. */
    protected abstract String text(Node.Text text, Slot slot, Use owner);

    /** One line of text, made harmless for a place after two slashes. */
    protected abstract String comment(String line);

    public Fragment value(Node node) {
        if (node instanceof Expression expression) {
            return expression(expression);
        }
        String text = fill((Use) node).text().strip().replaceAll("\n\\s*", " ");
        return new Fragment(text, precedenceOf(CodeText.masked(text)));
    }

    /** A declaration, a member or a statement. */
    public Code entry(Node node) {
        if (!(node instanceof Use use) || use.element().is(Kind.VALUE)) {
            return Code.of(value(node).text() + ";", node.place());
        }
        List<Node> otherwise = use.is(Use.IF) ? use.part("else") : List.of();
        return otherwise.size() == 1 && otherwise.get(0) instanceof Use next && next.is(Use.IF)
                ? fill(use.with("else", List.of())).continuedBy(" else ", entry(next))
                : fill(use);
    }

    /** What a slot holds, one below the other. Those of several lines stand apart, unless they are statements. */
    public Code block(List<Node> nodes, Kind kind) {
        List<Code> pieces = new ArrayList<>();
        List<Node> real = nodes.stream().filter(node -> !Use.isComment(node)).toList();
        int left = real.size();
        for (Node node : nodes) {
            Code code = entry(node);
            if (!Use.isComment(node)) {
                left--;
                if (kind == Kind.CONSTANT || (kind == Kind.BRANCH && left > 0)) {
                    code = code.endingWith(left > 0 ? "," : ";");
                } else if (kind == Kind.METHOD
                        || kind == Kind.DECLARATION
                        || (kind == Kind.FIELD && code.lines().size() > 1)) {
                    code = code.then(Code.blank(node.place()));
                }
            }
            pieces.add(code);
        }
        return Code.join(pieces);
    }

    protected final Code fill(Use use) {
        String template = Template.OPTIONAL.matcher(template(use)).replaceAll(optional -> {
            boolean filled = Template.PLACEHOLDER
                    .matcher(optional.group(1))
                    .results()
                    .allMatch(slot -> slot.group(1).equals("$")
                            || !use.part(slotOf(use, slot).name()).isEmpty());
            return filled ? Matcher.quoteReplacement(optional.group(1)) : "";
        });
        Code code = Code.EMPTY;
        for (String line : template.lines().toList()) {
            // A closing bracket follows the last argument.
            code = line.startsWith(")") && !line.contains("$") ? code.endingWith(line) : code.then(line(line, use));
        }
        return code;
    }

    /** Which of an element's templates suits its first value. */
    protected String templateKey(Use use, Type first) {
        return first.family().toString();
    }

    private String template(Use use) {
        Map<String, String> byType = use.element().templates().getOrDefault(language, Map.of());
        Type first = use.values().stream().findFirst().map(facts::type).orElse(Type.UNKNOWN);
        String template = byType.getOrDefault(templateKey(use, first), byType.get(Element.OTHERWISE));
        if (template == null) {
            String limit = byType.isEmpty() ? "" : " for a value of type " + first;
            throw new FlowException(
                    use.place(),
                    use.element() + " has no template for " + language.title() + limit + ". It is declared at "
                            + use.element().place() + ".");
        }
        return template;
    }

    /** A slot of elements that is alone on its line becomes a block. */
    private Code line(String line, Use use) {
        Matcher alone = Template.PLACEHOLDER.matcher(line.strip());
        if (alone.matches() && !alone.group(1).equals("$")) {
            Slot slot = slotOf(use, alone);
            if (!slot.kind().isText() && slot.kind() != Kind.VALUE && slot.kind() != Kind.PARAMETER) {
                return block(use.part(slot.name()), slot.kind()).indented(line.substring(0, line.indexOf('$')));
            }
        }
        String filled = Template.PLACEHOLDER
                .matcher(line)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1).equals("$")
                                ? "$"
                                : inline(
                                        use,
                                        slotOf(use, found),
                                        line.substring(0, found.start()),
                                        line.substring(found.end()))));
        return Code.of(filled + "\n", use.place());
    }

    /** Text stays text: where it lands in a comment or a string, it cannot end either. */
    private String inline(Use use, Slot slot, String before, String after) {
        String masked = CodeText.masked(before + "?");
        boolean delimited = before.matches("(.*([(\\[{,:]|[^=!<>]=|\\breturn|\\bthrow))?\\s*")
                && after.matches("\\s*([)\\]},;].*)?");
        String joined = use.part(slot.name()).stream()
                .filter(node -> !Use.isComment(node))
                .map(node -> node instanceof Node.Text text
                        ? (slot.kind() == Kind.TEXT ? text.text() : text(text, slot, use))
                        : slot.kind() == Kind.VALUE && !delimited
                                ? value(node).target()
                                : value(node).text())
                .collect(Collectors.joining(slot.kind() == Kind.ANNOTATION ? " " : ", "));
        if (masked.length() <= before.length()) {
            String lead =
                    before.substring(0, before.length() - before.stripLeading().length()) + "// ";
            return joined.lines().map(this::comment).collect(Collectors.joining("\n" + lead));
        }
        return masked.endsWith("_")
                ? joined.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")
                : joined;
    }

    private static Slot slotOf(Use use, MatchResult placeholder) {
        return use.element().slot(placeholder.group(1)).orElseThrow();
    }

    /** Operators have spaces around them, so filled text with a space outside its brackets may bind loosely. */
    private static Precedence precedenceOf(String masked) {
        int depth = 0;
        for (char letter : masked.replaceFirst("^new ", "").toCharArray()) {
            depth += "([{".indexOf(letter) >= 0 ? 1 : ")]}".indexOf(letter) >= 0 ? -1 : 0;
            if (depth == 0 && " +*/%|&^?=".indexOf(letter) >= 0) {
                return Precedence.CONDITIONAL;
            }
        }
        return masked.matches("[!~-].*")
                ? Precedence.PREFIX
                : masked.contains("-") && !masked.endsWith(")") ? Precedence.CONDITIONAL : Precedence.PRIMARY;
    }
}
