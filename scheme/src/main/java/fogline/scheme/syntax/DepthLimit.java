package fogline.scheme.syntax;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Refuses a scheme that nests so deeply that reading or compiling it could exhaust a stack. */
final class DepthLimit implements ParseTreeListener {
    static final int MOST_BRACKETS = 50;
    /** Of the tree, where each operator of a chain such as a + b + c is a level. */
    static final int MOST_LEVELS = 100;

    private static final int RULES_PER_LEVEL = 4;

    private final SchemeSource source;
    private int depth;

    DepthLimit(SchemeSource source) {
        this.source = source;
    }

    static void require(int depth, int most, Place place) {
        if (depth > most) {
            throw new FlowException(
                    place,
                    "this nests too deeply: a scheme may have " + MOST_BRACKETS + " open brackets, and " + MOST_LEVELS
                            + " levels of blocks or operators. Give a part of it a variable or a method.");
        }
    }

    @Override
    public void enterEveryRule(ParserRuleContext context) {
        require(++depth, MOST_LEVELS * RULES_PER_LEVEL, source.place(context.getStart()));
    }

    @Override
    public void exitEveryRule(ParserRuleContext context) {
        depth--;
    }

    @Override
    public void visitTerminal(TerminalNode node) {}

    @Override
    public void visitErrorNode(ErrorNode node) {}
}
