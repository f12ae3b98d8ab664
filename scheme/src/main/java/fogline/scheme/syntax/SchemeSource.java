package fogline.scheme.syntax;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.grammar.SchemeLexer;
import fogline.scheme.grammar.SchemeParser;
import fogline.scheme.library.Library;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.Interval;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** A scheme's text and tokens, and their places. */
final class SchemeSource {
    private static final int TAB_WIDTH = 4;

    private static final int MOST_TOKENS_IN_VALUE = 20_000;

    private final String file;
    private final Keywords words;
    private final CharStream characters;
    private final List<? extends Token> tokens;

    SchemeSource(String file, String text, Library library) {
        this.file = file;
        this.words = new Keywords(library);
        this.characters = CharStreams.fromString(text.replaceAll("\r\n?", "\n").replaceFirst("^\uFEFF", ""));
        List<? extends Token> lexed = new SchemeLexer(characters).getAllTokens();
        for (int at = 0; at < lexed.size(); at++) {
            if (lexed.get(at).getType() == SchemeLexer.FAULTY_STRING) {
                throw mistake(
                        lexed.get(at),
                        "this string is faulty" + SyntaxErrors.near(lexed, at)
                                + ". A string ends on its own line, and a backslash in it is written twice.");
            }
        }
        this.tokens = TypeCommas.marked(words.inScheme(lexed));
        Brackets.requireBalanced(tokens, this);
    }

    SchemeParser.SchemeContext scheme() {
        return parser(tokens, "").scheme();
    }

    /** Reads all the text as a value. */
    SchemeParser.ValueContext value(String owner) {
        return valueOf(tokens, owner);
    }

    /** Reads an argument or a header again, as a value of the element {@code owner}. */
    SchemeParser.ValueContext value(List<? extends ParseTree> pieces, String owner) {
        List<Token> leaves = new ArrayList<>();
        pieces.forEach(piece -> collect(piece, leaves));
        return valueOf(leaves, owner);
    }

    String text(ParserRuleContext context) {
        return context.getChildCount() == 0 ? "" : text(List.of(context));
    }

    /** From the start of the first to the end of the last. */
    String text(List<? extends ParserRuleContext> run) {
        return characters.getText(Interval.of(
                run.get(0).getStart().getStartIndex(),
                run.get(run.size() - 1).getStop().getStopIndex()));
    }

    Place place(Token token) {
        return place(token, token);
    }

    Place place(ParserRuleContext context) {
        return place(context.getStart(), context.getChildCount() == 0 ? context.getStart() : context.getStop());
    }

    FlowException mistake(Token at, String message) {
        return new FlowException(place(at), message);
    }

    /** How far from the margin it stands. */
    int indent(Token token) {
        int start = token.getStartIndex();
        int longestMargin = 1000;
        int column = token.getCharPositionInLine();
        if (column == 0 || column > longestMargin) {
            return column;
        }
        return characters
                .getText(Interval.of(start - column, start - 1))
                .chars()
                .reduce(0, (width, letter) -> letter == '\t' ? (width / TAB_WIDTH + 1) * TAB_WIDTH : width + 1);
    }

    private Place place(Token first, Token last) {
        int end = (last.getLine() == first.getLine() ? last : first).getStopIndex();
        return new Place(
                file, first.getLine(), first.getCharPositionInLine() + 1, Math.max(1, end - first.getStartIndex() + 1));
    }

    private SchemeParser.ValueContext valueOf(List<? extends Token> written, String owner) {
        if (written.size() > MOST_TOKENS_IN_VALUE) {
            throw mistake(
                    written.get(0),
                    "this value of " + owner + " is too long: one may have " + MOST_TOKENS_IN_VALUE
                            + " words and signs.");
        }
        return parser(words.inValue(written), owner).wholeValue().value();
    }

    private SchemeParser parser(List<? extends Token> some, String owner) {
        SchemeParser parser = new SchemeParser(new CommonTokenStream(new ListTokenSource(some)));
        // Where two readings fit, the grammar lists the right one first, so the slow full analysis has nothing to add.
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.removeErrorListeners();
        parser.setErrorHandler(new SyntaxErrors(this, owner));
        parser.addParseListener(new DepthLimit(this));
        return parser;
    }

    private static void collect(ParseTree tree, List<Token> leaves) {
        if (tree instanceof TerminalNode leaf) {
            leaves.add(leaf.getSymbol());
        }
        for (int i = 0; i < tree.getChildCount(); i++) {
            collect(tree.getChild(i), leaves);
        }
    }
}
