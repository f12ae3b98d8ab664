package fogline.scheme.library;

import fogline.api.option.FlowException;
import java.util.List;
import java.util.stream.Collectors;

/** The elements that the grammar spells itself. A library may give them other templates, but no other slots. */
final class SyntaxElements {
    static final List<String> PHRASES = List.of("IF", "WHILE", "FOR EACH", "PARALLEL", "Branch", "Comment");

    private SyntaxElements() {}

    static void requireKept(Library before, Library after) {
        for (String phrase : PHRASES) {
            Element now = after.find(phrase).orElse(null);
            Element was = before.find(phrase).orElse(null);
            if (now != null && was != null && !hasSameForm(now, was)) {
                throw new FlowException(
                        now.place(),
                        was + " is part of the language, so only its description and templates can change. It is "
                                + was.kinds().stream().sorted().toList() + ", with "
                                + was.slots().stream()
                                        .map(SyntaxElements::declared)
                                        .collect(Collectors.joining(", ")) + ".");
            }
        }
    }

    private static boolean hasSameForm(Element now, Element was) {
        return now.phrase().equals(was.phrase())
                && now.kinds().equals(was.kinds())
                && now.slots().equals(was.slots())
                && now.synonyms().equals(was.synonyms())
                && now.spellings().isEmpty()
                && now.means().isEmpty();
    }

    private static String declared(Slot slot) {
        return (slot.inline() ? "the parameter " : "the section ") + slot.name() + ": "
                + (slot.wants().isEmpty() ? slot.kind() : slot.wants())
                + (slot.count() == Slot.Count.MANY ? "..." : "");
    }
}
