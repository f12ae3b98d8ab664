package fogline.scheme.syntax;

import fogline.scheme.grammar.SchemeLexer;
import fogline.scheme.grammar.SchemeParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Tells the comma of {@code Map<A, B> m} from that of {@code Both (a < b, c > d)}, by whether a type's name comes first. */
final class TypeCommas {
    private static final Set<String> SIGNS_IN_TYPES = Set.of(".", "::", "?", "[", "]", "&", "*");

    private TypeCommas() {}

    static List<Token> marked(List<Token> written) {
        List<Token> tokens = new ArrayList<>(written);
        List<Integer> commas = new ArrayList<>();
        int depth = 0;
        for (int at = 1; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            String text = token.getText();
            if (text.equals("<") && (depth > 0 || opensType(tokens, at))) {
                depth++;
            } else if (depth > 0 && text.equals(",")) {
                commas.add(at);
            } else if (depth > 0 && text.equals(">")) {
                if (--depth == 0) {
                    commas.forEach(comma -> tokens.set(comma, Keywords.as(SchemeParser.TYPE_COMMA, tokens.get(comma))));
                    commas.clear();
                }
            } else if (!mayBeInType(token)) {
                depth = 0;
                commas.clear();
            }
        }
        return tokens;
    }

    private static boolean opensType(List<Token> tokens, int at) {
        Token name = tokens.get(at - 1);
        boolean adjoins = name.getStopIndex() + 1 == tokens.get(at).getStartIndex();
        boolean spacedLikeComparison = !adjoins
                && at + 1 < tokens.size()
                && tokens.get(at + 1).getStartIndex() > tokens.get(at).getStopIndex() + 1;
        return !spacedLikeComparison
                && (name.getText().equals(".")
                        || (at > 1 && tokens.get(at - 2).getText().equals("::"))
                        || (name.getType() == SchemeLexer.WORD && isTypeName(name.getText())));
    }

    private static boolean isTypeName(String word) {
        return Character.isUpperCase(word.charAt(0)) && word.chars().anyMatch(Character::isLowerCase);
    }

    private static boolean mayBeInType(Token token) {
        return token.getType() == SchemeLexer.WORD
                || token.getType() == SchemeLexer.PRIMITIVE
                || token.getType() == SchemeLexer.NUMBER
                || SIGNS_IN_TYPES.contains(token.getText());
    }
}
