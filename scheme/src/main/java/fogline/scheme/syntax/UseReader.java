package fogline.scheme.syntax;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.grammar.SchemeParser.ArgumentContext;
import fogline.scheme.grammar.SchemeParser.ArgumentsContext;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Reads an element's arguments, each as its parameter asks. */
final class UseReader {
    private final SchemeSource source;
    private final Library library;

    UseReader(SchemeSource source, Library library) {
        this.source = source;
        this.library = library;
    }

    boolean isPhrase(String words) {
        return library.find(words).isPresent();
    }

    Element element(String written, Place place) {
        String phrase = written.length() > Element.LONGEST_PHRASE
                ? written.substring(0, Element.LONGEST_PHRASE) + "..."
                : written;
        String ifMethod =
                phrase.matches("\\p{Ll}\\S*") ? " A method is called as Call method (" + phrase + ", ...)." : "";
        return library.find(phrase)
                .orElseThrow(() -> new FlowException(
                        place, "there is no element \"" + phrase + "\". " + library.hint(phrase) + ifMethod));
    }

    Use use(Element element, @Nullable ArgumentsContext written, Place place, int depth) {
        Map<Slot, List<ArgumentContext>> dealt = Arguments.deal(element, filled(written), source::text, place);
        Map<String, List<Node>> parts = new HashMap<>();
        for (Slot slot : element.parameters()) {
            List<ArgumentContext> arguments = dealt.getOrDefault(slot, List.of());
            if (slot.kind() == Kind.TEXT && slot.count() != Slot.Count.MANY && arguments.size() > 1) {
                String whole = source.text(arguments);
                parts.put(slot.name(), List.of(TypedTexts.read(whole, slot, element, source.place(arguments.get(0)))));
            } else {
                parts.put(
                        slot.name(),
                        arguments.stream()
                                .map(argument -> argument(argument, slot, element, depth))
                                .toList());
            }
        }
        return new Use(element, parts, place);
    }

    Node argument(ParserRuleContext written, Slot slot, Element owner, int depth) {
        String text = source.text(written);
        Place place = source.place(written);
        if (text.equals("?")) {
            return new Node.Hole(place);
        } else if (slot.kind().isText() || (slot.kind() == Kind.PARAMETER && !text.endsWith(")"))) {
            return TypedTexts.read(text, slot, owner, place);
        }
        return value(List.of(written), slot.kind(), owner, depth);
    }

    Node value(List<? extends ParserRuleContext> pieces, Kind kind, Element owner, int depth) {
        return new ValueReader(source, this, owner.toString())
                .whole(source.value(pieces, owner.toString()), kind, depth + 1);
    }

    static List<ArgumentContext> filled(@Nullable ArgumentsContext written) {
        return written == null
                ? List.of()
                : written.argument().stream()
                        .filter(argument -> argument.getChildCount() > 0)
                        .toList();
    }
}
