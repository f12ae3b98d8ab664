package fogline.scheme.meaning;

import fogline.api.option.Mistakes;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.Set;

/** Knows whether the run goes on after a statement, by the rules of javac. */
public final class Completion {
    private static final Set<String> JUMPS = Set.of("Return", "Break", "Continue", "Fail");

    private Completion() {}

    public static boolean isTrue(Node condition) {
        return condition instanceof Expression literal && literal.text().equals("true");
    }

    /** Whether nothing after this statement can run, whatever it holds. */
    public static boolean isJump(Node statement) {
        return statement instanceof Use use
                && (JUMPS.contains(use.element().phrase())
                        || StreamSteps.ENDINGS.contains(use.element().phrase()));
    }

    /** Reports the first statement of each of its blocks that can never run. A comment may stand anywhere. */
    static void checkReached(Node node, Mistakes mistakes) {
        if (!(node instanceof Use owner)) {
            return;
        }
        for (Slot slot : owner.element().slots()) {
            List<Node> fromEnding = owner.part(slot.name()).stream()
                    .dropWhile(statement -> !ends(statement, false))
                    .filter(statement -> !Use.isComment(statement))
                    .toList();
            if (fromEnding.size() > 1) {
                mistakes.add(fromEnding.get(1).place(), "this never runs, since " + whyItEnds((Use) fromEnding.get(0)));
            }
        }
    }

    private static String whyItEnds(Use ending) {
        if (ending.is(Use.WHILE)) {
            return "the loop before it has no \"Break\". Add one, or remove this.";
        } else if (ending.is(Use.IF)) {
            return "neither branch of the IF before it goes on. Put it before that, or remove it.";
        }
        return ending.element()
                + (StreamSteps.ENDINGS.contains(ending.element().phrase())
                        ? " ends the work on a record. Put it before that."
                        : " comes first. Put it before that, or remove it.");
    }

    static void checkReturn(Node node, Mistakes mistakes) {
        if (node instanceof Use method
                && method.element().is(Kind.METHOD)
                && method.all().noneMatch(Completion::isUnfilled)
                && !method.text("type").matches("|void")
                && !method.text("modifiers").matches(".*(abstract|native).*")
                && method.element().slot("body").isPresent()
                && !ends(method.part("body"), true)) {
            boolean isBody = method.text("name").equals(StreamSteps.PROCESS)
                    && method.part("name").get(0).place().equals(method.place());
            mistakes.add(
                    method.place(),
                    isBody
                            ? "this step's body can end without \"Emit\" or \"Drop\". Add one at its end."
                            : "\"" + method.text("name") + "\" can reach its end without returning its "
                                    + method.text("type") + ". Add \"Return\".");
        }
    }

    private static boolean ends(List<Node> statements, boolean inDoubt) {
        return statements.stream().anyMatch(statement -> ends(statement, inDoubt));
    }

    /** {@code inDoubt} is the answer for a user's element with a body or a jump, of which only a compiler can tell. */
    private static boolean ends(Node statement, boolean inDoubt) {
        if (!(statement instanceof Use use) || !use.element().is(Kind.STATEMENT)) {
            return false;
        }
        return isJump(use)
                || switch (use.element().phrase()) {
                    case Use.IF -> ends(use.part("then"), inDoubt) && ends(use.part("else"), inDoubt);
                    case Use.WHILE ->
                        use.part("condition").stream().anyMatch(Completion::isTrue)
                                && use.part("body").stream().noneMatch(Completion::breaks);
                    case Use.FOR_EACH, Use.PARALLEL -> false;
                    default ->
                        inDoubt
                                && (use.element().hasSectionOf(Kind.STATEMENT)
                                        || use.element().templates().values().stream()
                                                .flatMap(byType -> byType.values().stream())
                                                .anyMatch(template ->
                                                        template.contains("return") || template.contains("throw")));
                };
    }

    /** A hole may yet become a Break. */
    private static boolean breaks(Node statement) {
        return statement instanceof Use use
                && (use.is("Break")
                        || isUnfilled(use)
                        || (!use.is(Use.WHILE)
                                && !use.is(Use.FOR_EACH)
                                && use.children().stream().anyMatch(Completion::breaks)));
    }

    private static boolean isUnfilled(Node node) {
        return node instanceof Use use
                && (use.text("text").equals(Program.STAND_IN)
                        || (use.element().is(Kind.METHOD) && use.text("type").equals(Program.STAND_IN)));
    }
}
