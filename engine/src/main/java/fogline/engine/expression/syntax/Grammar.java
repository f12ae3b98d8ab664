package fogline.engine.expression.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.AnalyticExpression;
import net.sf.jsqlparser.expression.ArrayConstructor;
import net.sf.jsqlparser.expression.ArrayExpression;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.CaseExpression;
import net.sf.jsqlparser.expression.CastExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.NotExpression;
import net.sf.jsqlparser.expression.SignedExpression;
import net.sf.jsqlparser.expression.WhenClause;
import net.sf.jsqlparser.expression.operators.arithmetic.Addition;
import net.sf.jsqlparser.expression.operators.conditional.AndExpression;
import net.sf.jsqlparser.expression.operators.conditional.OrExpression;
import net.sf.jsqlparser.expression.operators.relational.Between;
import net.sf.jsqlparser.expression.operators.relational.EqualsTo;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsBooleanExpression;
import net.sf.jsqlparser.expression.operators.relational.IsDistinctExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.expression.operators.relational.LikeExpression;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.StringProvider;
import net.sf.jsqlparser.schema.Column;
import org.jspecify.annotations.Nullable;

/**
 * Finds the structure of an expression with JSqlParser.
 *
 * <p>That parser knows many dialects: it reserves hundreds of words, and takes {@code //} for a comment. So it is shown
 * only each token's {@link Token#shape}, one to a line. Its tree is then walked from left to right, in step with the real
 * tokens, and any node that is not listed here is refused.
 */
final class Grammar {
    private static final String ADVICE = "Check the keywords around it, or add parentheses.";

    private final Tokens tokens;

    private Grammar(List<Token> tokens) {
        this.tokens = new Tokens(tokens);
    }

    static Syntax parse(List<Token> tokens) {
        StringJoiner shapes = new StringJoiner("\n");
        for (Token token : tokens) {
            shapes.add(token.shape());
        }
        CCJSqlParser parser = new CCJSqlParser(new StringProvider(shapes.toString()));
        try {
            Expression tree = parser.Expression();
            if (parser.getToken(1).kind == CCJSqlParserConstants.EOF) {
                return new Grammar(tokens).read(tree);
            }
        } catch (ParseException | IllegalArgumentException e) {
            throw stoppedAt(parser, tokens);
        }
        throw stoppedAt(parser, tokens);
    }

    private static SyntaxMistake stoppedAt(CCJSqlParser parser, List<Token> tokens) {
        int line = parser.getToken(1).beginLine;
        return SyntaxMistake.unexpected(tokens.get(Math.max(1, Math.min(line, tokens.size())) - 1), ADVICE);
    }

    private Syntax read(Expression node) {
        if (node instanceof Column column) {
            ArrayConstructor index = column.getArrayConstructor();
            return index == null ? atom() : call("[]", atom(), "[", index.getExpressions());
        } else if (node instanceof BinaryExpression binary) {
            return binary(binary);
        } else if (node instanceof ParenthesedExpressionList<?> list && list.size() == 1) {
            return call("()", "(", list);
        } else if (node instanceof SignedExpression signed) {
            Token sign = tokens.seek(Role.SIGN.shape());
            return new Syntax.Call(sign.text(), sign, List.of(read(signed.getExpression())));
        } else if (node instanceof NotExpression not) {
            return call("NOT", "NOT", List.of(not.getExpression()));
        } else if (node instanceof Function function) {
            List<? extends Expression> arguments = function.getParameters();
            return function(arguments == null ? List.of() : arguments, function.isDistinct(), null);
        } else if (node instanceof AnalyticExpression call) {
            List<Expression> arguments = Stream.of(call.getExpression(), call.getOffset(), call.getDefaultValue())
                    .filter(Objects::nonNull)
                    .toList();
            return function(arguments, call.isDistinct(), call.getFilterExpression());
        } else if (node instanceof CaseExpression choice) {
            return choice(choice);
        } else if (node instanceof CastExpression cast) {
            Syntax value = read(cast.getLeftExpression());
            return new Syntax.Call("cast", tokens.seek("::"), List.of(value, atom()));

        } else if (node instanceof ArrayExpression element && element.getIndexExpression() != null) {
            return call("[]", read(element.getObjExpression()), "[", List.of(element.getIndexExpression()));
        }
        return predicate(node);
    }

    private Syntax binary(BinaryExpression node) {
        Syntax left = read(node.getLeftExpression());
        List<Expression> right = List.of(node.getRightExpression());
        if (node instanceof Addition) {
            return Precedence.extend(left, tokens.seek(Role.INFIX.shape()), read(right.get(0)));
        } else if (node instanceof EqualsTo) {
            return call(tokens.seek(Role.COMPARISON.shape()).text(), tokens.last(), List.of(left), right);
        } else if (node instanceof AndExpression || node instanceof OrExpression) {
            return call(node.getStringExpression(), left, node.getStringExpression(), right);
        } else if (node instanceof IsDistinctExpression distinct) {
            return negated(distinct.isNot(), call("IS DISTINCT FROM", left, "IS", right));
        } else if (node instanceof LikeExpression like) {
            String keyword = like.getLikeKeyWord().name();
            List<Expression> rest = like.getEscape() == null ? right : List.of(right.get(0), like.getEscape());
            return negated(like.isNot(), call(keyword, left, keyword, rest));
        }
        throw refused();
    }

    private Syntax predicate(Expression node) {
        if (node instanceof IsNullExpression test) {
            return negated(test.isNot(), call("IS NULL", read(test.getLeftExpression()), "IS", List.of()));
        } else if (node instanceof IsBooleanExpression test) {
            String name = test.isTrue() ? "IS TRUE" : "IS FALSE";
            return negated(test.isNot(), call(name, read(test.getLeftExpression()), "IS", List.of()));
        } else if (node instanceof Between range) {
            List<Expression> ends = List.of(range.getBetweenExpressionStart(), range.getBetweenExpressionEnd());
            return negated(range.isNot(), call("BETWEEN", read(range.getLeftExpression()), "BETWEEN", ends));
        } else if (node instanceof InExpression in) {
            Syntax left = read(in.getLeftExpression());
            if (in.getRightExpression() instanceof ParenthesedExpressionList<?> list) {
                return negated(in.isNot(), call("IN", left, "IN", list));
            }
            return negated(in.isNot(), call("IN ARRAY", left, "IN", List.of(in.getRightExpression())));
        }
        throw refused();
    }

    private Syntax function(List<? extends Expression> arguments, boolean distinct, @Nullable Expression filter) {
        Token name = tokens.seek(Role.FUNCTION.shape());
        List<Syntax> parts = readAll(List.of(), arguments);
        return Syntax.Call.function(name, parts, distinct, filter == null ? null : read(filter));
    }

    /** The parts are any subject, then each WHEN and its THEN, then any ELSE. */
    private Syntax choice(CaseExpression node) {
        List<Expression> parts = new ArrayList<>();
        if (node.getSwitchExpression() != null) {
            parts.add(node.getSwitchExpression());
        }
        for (WhenClause clause : node.getWhenClauses()) {
            parts.add(clause.getWhenExpression());
            parts.add(clause.getThenExpression());
        }
        if (node.getElseExpression() != null) {
            parts.add(node.getElseExpression());
        }
        return call(node.getSwitchExpression() == null ? "CASE WHEN" : "CASE", "CASE", parts);
    }

    private Syntax atom() {
        return new Syntax.Atom(tokens.seek(Role.NAME.shape()));
    }

    private Syntax call(String name, String symbol, List<? extends Expression> after) {
        return call(name, tokens.seek(symbol), List.of(), after);
    }

    private Syntax call(String name, Syntax before, String symbol, List<? extends Expression> after) {
        return call(name, tokens.seek(symbol), List.of(before), after);
    }

    private Syntax call(String name, Token token, List<Syntax> before, List<? extends Expression> after) {
        return new Syntax.Call(name, token, readAll(before, after));
    }

    private List<Syntax> readAll(List<Syntax> before, List<? extends Expression> nodes) {
        List<Syntax> parts = new ArrayList<>(before);
        for (Expression node : nodes) {
            parts.add(read(node));
        }
        return parts;
    }

    private static Syntax negated(boolean not, Syntax test) {
        return not ? new Syntax.Call("NOT", test.token(), List.of(test)) : test;
    }

    private SyntaxMistake refused() {
        return new SyntaxMistake(tokens.peek(0), "this is not a single value. Write an array as [1, 2].");
    }
}
