package fogline.engine.expression.syntax;

import fogline.api.data.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as it was written, before its names and types are checked. */
public sealed interface Syntax {
    /** What a message about it points at. */
    Token token();

    /** A name or a literal value. */
    record Atom(Token token) implements Syntax {}

    /**
     * A function or an operator, applied to its parts.
     *
     * @param name a function's in lower case; an operator's mark, or its keywords in upper case
     * @param filter the condition of {@code FILTER (WHERE ...)}
     */
    record Call(
            String name,
            Token token,
            List<Syntax> parts,
            boolean distinct,
            @Nullable Syntax filter) implements Syntax {
        Call(String name, Token token, List<Syntax> parts) {
            this(name, token, parts, false, null);
        }

        static Call function(Token name, List<Syntax> arguments, boolean distinct, @Nullable Syntax filter) {
            return new Call(Names.fold(name.text()), name, arguments, distinct, filter);
        }
    }
}
