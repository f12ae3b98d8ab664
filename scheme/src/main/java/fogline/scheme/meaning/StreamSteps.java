package fogline.scheme.meaning;

import fogline.api.option.Mistakes;
import fogline.scheme.library.Library;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes each stream step an ordinary class, whose body is the method {@code process}, so that generators need not know of streams. */
public final class StreamSteps {
    public static final String STEP = "Stream step";
    public static final String INPUT = "Input field";
    public static final String OUTPUT = "Output field";
    public static final String KEPT = "Keep per key";
    public static final String PROCESS = "process";

    static final Set<String> ENDINGS = Set.of("Emit", "Drop");
    private static final Set<String> FIELDS = Set.of(INPUT, OUTPUT, KEPT);

    private StreamSteps() {}

    static Scheme asClasses(Scheme scheme, Library library, Mistakes mistakes) {
        List<Node> declarations = new ArrayList<>();
        for (Node node : scheme.declarations()) {
            if (node instanceof Use step && step.is(STEP)) {
                step.part("methods").forEach(method -> refuseStreamElements(method, mistakes));
                declarations.add(asClass(step, library));
            } else {
                refuseStreamElements(node, mistakes);
                declarations.add(node);
            }
        }
        return new Scheme(declarations);
    }

    private static Use asClass(Use step, Library library) {
        List<Node> methods = new ArrayList<>(step.part("methods"));
        Map<String, List<Node>> process =
                Map.of("type", text("boolean", step), "name", text(PROCESS, step), "body", step.part("body"));
        methods.add(0, new Use(library.find("Method").orElseThrow(), process, step.place()));
        List<Node> fields = step.part("fields").stream()
                .map(node -> node instanceof Use field
                                && FIELDS.contains(field.element().phrase())
                        ? field.with("modifiers", text("public", field))
                        : node)
                .toList();
        return step.with("fields", fields).with("methods", methods).with("body", List.of());
    }

    private static void refuseStreamElements(Node outside, Mistakes mistakes) {
        outside.all().filter(Use.class::isInstance).map(Use.class::cast).forEach(use -> {
            String phrase = use.element().phrase();
            if (FIELDS.contains(phrase) || ENDINGS.contains(phrase)) {
                String section = FIELDS.contains(phrase) ? "<Fields>" : "<Body>";
                mistakes.add(use.place(), use.element() + " can stand only under " + section + " of \"" + STEP + "\".");
            } else if (use.is(STEP)) {
                mistakes.add(use.place(), use.element() + " cannot stand inside another type.");
            }
        });
    }

    private static List<Node> text(String text, Node at) {
        return List.of(new Node.Text(text, at.place()));
    }
}
