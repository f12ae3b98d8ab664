package fogline.scheme.meaning;

import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.scheme.library.Library;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;

/**
 * A checked scheme, ready to be written in a language.
 *
 * <p>In its tree an element that {@code means} an expression has become that expression, and a call such as {@code Math.sqrt(x)} has become
 * its element. A number that goes where a wider one is wanted stands in a cast with no text. Variables of known types have first values.
 */
public record Program(Scheme scheme, Facts facts, Library library) {
    /** What a draft has in place of a hole. A comment with this text may yet become a Return. */
    public static final String STAND_IN = "toBeFilledIn";

    /** Throws a {@link FlowException} with every mistake that shows without a compiler. A hole is one. */
    public static Program of(Scheme asWritten, Library library) {
        Mistakes mistakes = new Mistakes();
        asWritten
                .all()
                .filter(Node.Hole.class::isInstance)
                .forEach(hole -> mistakes.add(hole.place(), "this is still to be filled in."));
        mistakes.throwIfAny();
        Scheme written = StreamSteps.asClasses(asWritten, library, mistakes);
        Facts facts = new Facts();
        ElementResolver resolver = new ElementResolver(library, new Members(written), facts, mistakes);
        Scheme resolved = new Scheme(resolver.entries(written.declarations(), Scope.outermost()));
        mistakes.throwIfAny();
        // Only now, since a faulty statement may have been the Return or the Break.
        resolved.all().forEach(node -> Completion.checkReturn(node, mistakes));
        resolved.all().forEach(node -> Completion.checkReached(node, mistakes));
        mistakes.throwIfAny();
        return new Program(resolved, facts, library);
    }
}
