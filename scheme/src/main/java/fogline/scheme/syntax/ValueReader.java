package fogline.scheme.syntax;

import static fogline.scheme.tree.Expression.Form.BINARY;
import static fogline.scheme.tree.Expression.Form.CALL;
import static fogline.scheme.tree.Expression.Form.CAST;
import static fogline.scheme.tree.Expression.Form.CONDITIONAL;
import static fogline.scheme.tree.Expression.Form.FIELD;
import static fogline.scheme.tree.Expression.Form.INDEX;
import static fogline.scheme.tree.Expression.Form.ITEMS;
import static fogline.scheme.tree.Expression.Form.LITERAL;
import static fogline.scheme.tree.Expression.Form.METHOD;
import static fogline.scheme.tree.Expression.Form.NAME;
import static fogline.scheme.tree.Expression.Form.NEW;
import static fogline.scheme.tree.Expression.Form.NEW_ARRAY;
import static fogline.scheme.tree.Expression.Form.POSTFIX;
import static fogline.scheme.tree.Expression.Form.PREFIX;
import static fogline.scheme.tree.Expression.Form.VERBATIM;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.grammar.SchemeLexer;
import fogline.scheme.grammar.SchemeParser;
import fogline.scheme.grammar.SchemeParser.ValueContext;
import fogline.scheme.library.Kind;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Makes the tree of a value, in which expressions and elements may nest in each other. */
final class ValueReader {
    private final SchemeSource source;
    private final UseReader uses;
    private final String owner;

    ValueReader(SchemeSource source, UseReader uses, String owner) {
        this.source = source;
        this.uses = uses;
        this.owner = owner;
    }

    Node whole(ValueContext value, Kind wanted, int depth) {
        Node node = read(value, depth);
        if (node instanceof Use use ? !use.element().is(wanted) : wanted != Kind.VALUE) {
            String found = node instanceof Use use ? use.element().toString() : "this";
            throw new FlowException(
                    node.place(), owner + " takes a " + wanted + " here, and " + found + " is not one.");
        }
        return node;
    }

    private Node read(ParserRuleContext context, int depth) {
        Place place = source.place(context);
        DepthLimit.require(depth, DepthLimit.MOST_LEVELS, place);
        if (context instanceof SchemeParser.OperandContext
                || context instanceof SchemeParser.PlainContext
                || context instanceof SchemeParser.BracketedContext) {
            return read(context.getRuleContext(ParserRuleContext.class, 0), depth);
        } else if (context instanceof SchemeParser.HoleContext) {
            return new Node.Hole(place);
        } else if (context instanceof SchemeParser.NamedContext named) {
            return named(named, depth);
        } else if (context instanceof SchemeParser.VerbatimContext
                || context instanceof SchemeParser.VerbatimPrimaryContext) {
            return Expression.of(
                    VERBATIM, source.text(context).lines().map(String::strip).collect(Collectors.joining(" ")), place);
        }
        List<Node> operands = new ArrayList<>();
        addOperands(context, operands, depth);
        return shaped(context, operands, place);
    }

    private void addOperands(ParserRuleContext context, List<Node> operands, int depth) {
        for (ParserRuleContext child : context.getRuleContexts(ParserRuleContext.class)) {
            if (child instanceof SchemeParser.ValuesContext) {
                addOperands(child, operands, depth);
            } else if (child instanceof ValueContext
                    || child instanceof SchemeParser.UnaryContext
                    || child instanceof SchemeParser.PrimaryContext) {
                operands.add(operand(child, depth));
            }
        }
    }

    private Node operand(ParserRuleContext context, int depth) {
        Node node = read(context, depth + 1);
        if (node instanceof Use use && !use.element().is(Kind.VALUE)) {
            throw new FlowException(
                    use.place(), use.element() + " gives no value, so it cannot stand in an expression.");
        }
        return node;
    }

    private Expression shaped(ParserRuleContext context, List<Node> operands, Place place) {
        if (context instanceof SchemeParser.BinaryContext binary) {
            return new Expression(BINARY, operator(binary.op), operands, place);
        } else if (context instanceof SchemeParser.ShiftedContext shifted) {
            return new Expression(BINARY, shifted.shift().getText(), operands, place);
        } else if (context instanceof SchemeParser.DenialContext) {
            return new Expression(PREFIX, "!", operands, place);
        } else if (context instanceof SchemeParser.PrefixContext prefix) {
            return new Expression(PREFIX, prefix.op.getText(), operands, place);
        } else if (context instanceof SchemeParser.PostfixContext postfix) {
            return new Expression(POSTFIX, postfix.op.getText(), operands, place);
        } else if (context instanceof SchemeParser.ConditionalContext) {
            return new Expression(CONDITIONAL, "", operands, place);
        } else if (context instanceof SchemeParser.NumberCastContext cast) {
            return new Expression(CAST, cast.PRIMITIVE().getText(), operands, place);
        } else if (context instanceof SchemeParser.OtherCastContext cast) {
            return new Expression(CAST, type(cast.type()), operands, place);
        } else if (context instanceof SchemeParser.ItemsContext) {
            return new Expression(ITEMS, "", operands, place);
        } else if (context instanceof SchemeParser.TypedItemsContext items) {
            return new Expression(ITEMS, type(items.type()), operands, place);
        } else if (context instanceof SchemeParser.NewArrayContext array) {
            long dimensions = array.children.stream()
                    .filter(child ->
                            child instanceof TerminalNode && child.getText().equals("["))
                    .count();
            DepthLimit.require((int) dimensions, DepthLimit.MOST_BRACKETS, place);
            return new Expression(NEW_ARRAY, type(array.simpleType()) + "[]".repeat((int) dimensions), operands, place);
        } else if (context instanceof SchemeParser.NewObjectContext object) {
            return new Expression(NEW, type(object.simpleType()), operands, place);
        } else if (context instanceof SchemeParser.MemberContext member) {
            return new Expression(
                    member.values() == null ? FIELD : METHOD, member.WORD().getText(), operands, place);
        } else if (context instanceof SchemeParser.IndexContext) {
            return new Expression(INDEX, "", operands, place);
        }
        SchemeParser.LiteralContext literal = (SchemeParser.LiteralContext) context;
        return Expression.of(
                LITERAL,
                literal.CONSTANT() == null
                        ? literal.getText()
                        : literal.getText().toLowerCase(Locale.ROOT),
                place);
    }

    private static String operator(Token token) {
        return switch (token.getType()) {
            case SchemeLexer.AND -> "&&";
            case SchemeLexer.OR -> "||";
            default -> token.getText();
        };
    }

    private String type(ParserRuleContext written) {
        return TypedTexts.oneLine(source.text(written), source.place(written));
    }

    /** One word is a name. With brackets it is a call, unless it starts with a capital as phrases do. */
    private Node named(SchemeParser.NamedContext named, int depth) {
        List<String> words = named.children.stream()
                .filter(TerminalNode.class::isInstance)
                .map(ParseTree::getText)
                .toList();
        String phrase = String.join(" ", words);
        Place start = source.place(named.getStart());
        Place place = new Place(start.file(), start.line(), start.column(), phrase.length());
        if (words.size() == 1 && named.arguments() == null) {
            return Expression.of(NAME, phrase, place);
        }
        boolean looksLikePhrase = Character.isUpperCase(phrase.charAt(0)) && !phrase.contains("_");
        if (words.size() > 1 || looksLikePhrase) {
            return uses.use(uses.element(phrase, place), named.arguments(), place, depth);
        }
        List<Node> arguments = UseReader.filled(named.arguments()).stream()
                .map(argument -> operand(source.value(List.of(argument), owner), depth))
                .toList();
        return new Expression(CALL, phrase, arguments, place);
    }
}
