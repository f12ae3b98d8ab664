package fogline.scheme.syntax;

import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a tree as the text that reads back to it. */
public final class SchemePrinter {
    private static final String STEP = "   ";

    private static final Pattern KEYWORD =
            Pattern.compile("(?i)(?<![\\w.])(if|then|else|while|loop|parallel|and|endif)\\b| <\\w+>");

    private final StringBuilder out = new StringBuilder();

    private SchemePrinter() {}

    public static String print(Scheme scheme) {
        SchemePrinter printer = new SchemePrinter();
        printer.entries(scheme.declarations(), "");
        return printer.out.toString();
    }

    /** A node as it stands in an argument; of an element with sections, its first line. */
    public static String inline(Node node) {
        return fragment(node).text();
    }

    private static Fragment fragment(Node node) {
        if (node instanceof Expression expression) {
            return ExpressionText.of(expression, SchemePrinter::fragment);
        } else if (node instanceof Use use) {
            List<String> arguments = use.element().parameters().stream()
                    .filter(slot -> isInline(use, slot))
                    .flatMap(slot -> use.part(slot.name()).stream())
                    .map(SchemePrinter::inline)
                    .toList();
            // Without brackets, one word in a value would be a name.
            boolean bare =
                    use.element().parameters().isEmpty() && !use.element().is(Kind.VALUE);
            return Fragment.primary(use.element().phrase() + (bare ? "" : " (" + String.join(", ", arguments) + ")"));
        }
        return Fragment.primary(node instanceof Node.Text text ? text.text() : "?");
    }

    /** Where there is a choice, elements go under their section, and other things in the brackets. */
    private static boolean isInline(Use use, Slot slot) {
        List<Node> nodes = use.part(slot.name());
        return slot.inline()
                && (!slot.section()
                        || (slot.kind() == Kind.PARAMETER && nodes.stream().noneMatch(Use.class::isInstance)));
    }

    private void entries(List<Node> nodes, String margin) {
        for (Node node : nodes) {
            if (node instanceof Use use) {
                element(use, margin);
            } else {
                line(margin, headless(node) + ";");
            }
        }
    }

    private void element(Use use, String margin) {
        switch (use.element().phrase()) {
            case Use.IF -> {
                block(margin, "IF (" + values(use, "condition") + ") THEN", use.part("then"));
                if (!use.part("else").isEmpty()) {
                    block(margin, "ELSE", use.part("else"));
                }
                line(margin, "END IF");
            }
            case Use.WHILE -> {
                block(margin, "WHILE (" + values(use, "condition") + ") LOOP", use.part("body"));
                line(margin, "END OF LOOP");
            }
            case Use.FOR_EACH -> {
                line(margin, inline(use));
                line(
                        margin + STEP,
                        "<Collection> " + headless(use.part("collection").get(0)));
                block(margin, "LOOP", use.part("body"));
                line(margin, "END OF LOOP");
            }
            case Use.PARALLEL -> {
                List<Node> branches = use.part("branches");
                for (int i = 0; i < Math.max(1, branches.size()); i++) {
                    block(
                            margin,
                            i == 0 ? "PARALLEL" : "AND",
                            i < branches.size() ? branches.get(i).children() : List.of());
                }
                line(margin, "END OF PARALLEL");
            }
            default -> withSections(use, margin);
        }
    }

    private void withSections(Use use, String margin) {
        List<Slot> sections = use.element().sections().stream()
                .filter(slot -> !use.part(slot.name()).isEmpty() && !isInline(use, slot))
                .toList();
        line(margin, inline(use) + (sections.isEmpty() ? ";" : ""));
        for (Slot slot : sections) {
            if (slot.kind() == Kind.VALUE) {
                line(
                        margin + STEP,
                        slot.heading() + " " + headless(use.part(slot.name()).get(0)) + ";");
            } else {
                block(margin, slot.heading(), use.part(slot.name()));
            }
        }
    }

    private void block(String margin, String head, List<Node> body) {
        line(margin, head);
        entries(body, margin + STEP);
    }

    /** Outside brackets, a name such as "loop" would be a keyword, and a type's argument might be a section. */
    private static String headless(Node node) {
        String text = inline(node);
        boolean unclear = !(node instanceof Use) && KEYWORD.matcher(text).find();
        return unclear ? "(" + text + ")" : text;
    }

    private static String values(Use use, String slot) {
        return use.part(slot).stream().map(SchemePrinter::inline).collect(Collectors.joining(", "));
    }

    private void line(String margin, String text) {
        out.append(margin).append(text.replace("\n", "\n" + margin + STEP)).append('\n');
    }
}
