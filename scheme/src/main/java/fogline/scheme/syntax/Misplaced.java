package fogline.scheme.syntax;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.stream.Collectors;

/** What to say of an element or a section that fits nowhere. The elements above it are given innermost first. */
final class Misplaced {
    private Misplaced() {}

    static FlowException section(String name, Place place, List<Element> above) {
        String heading = "<" + name.substring(0, Math.min(name.length(), Element.LONGEST_PHRASE)) + ">";
        return above.stream()
                .filter(element -> !element.sections().isEmpty())
                .findFirst()
                .map(element -> new FlowException(
                        place,
                        element + " has no section " + heading + ". "
                                + Names.hint(
                                        heading,
                                        element.sections().stream()
                                                .map(Slot::heading)
                                                .toList())))
                .orElseGet(() -> new FlowException(place, "no element above " + heading + " has such a section."));
    }

    static FlowException element(Use use, Kind expected, List<Element> above) {
        String advice = above.stream()
                .flatMap(element -> element.sections().stream()
                        .filter(slot -> use.element().is(slot.kind()))
                        .map(slot -> " Put it under " + slot.heading() + " of " + element + "."))
                .findFirst()
                .orElse(" Only " + expected.withArticle() + " fits here.");
        String kinds =
                use.element().kinds().stream().sorted().map(Kind::withArticle).collect(Collectors.joining(" or "));
        return new FlowException(use.place(), use.element() + " is " + kinds + ", and cannot stand here." + advice);
    }
}
