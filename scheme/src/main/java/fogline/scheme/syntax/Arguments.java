package fogline.scheme.syntax;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.engine.text.Wording;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Deals an element's arguments out to its parameters. */
final class Arguments {
    private Arguments() {}

    /** Empty arguments must have been left out. Whether optional modifiers are there shows in their words, so a hole is never taken for them. */
    static <T> Map<Slot, List<T>> deal(Element element, List<T> given, Function<T, String> text, Place place) {
        List<Slot> slots = element.parameters();
        long needed = slots.stream().filter(Arguments::isNeeded).count();
        if (given.size() < needed) {
            throw wrongCount(element, given.size(), place);
        }
        int spare = given.size() - (int) needed;
        Map<Slot, List<T>> dealt = new HashMap<>();
        int next = 0;
        for (Slot slot : slots) {
            int count = 1;
            if (!isNeeded(slot)) {
                boolean absent = spare == 0
                        || (slot.kind() == Kind.MODIFIERS && !TypedTexts.areModifiers(text.apply(given.get(next))));
                count = absent ? 0 : slot.count() == Slot.Count.MANY ? spare : 1;
                spare -= count;
            }
            // The commas of a last text are its own.
            if (slot.kind() == Kind.TEXT && slot.equals(slots.get(slots.size() - 1))) {
                count += spare;
                spare = 0;
            }
            dealt.put(slot, given.subList(next, next + count));
            next += count;
        }
        if (spare > 0) {
            throw wrongCount(element, given.size(), place);
        }
        return dealt;
    }

    private static boolean isNeeded(Slot slot) {
        return slot.count() == Slot.Count.ONE && !slot.section();
    }

    private static FlowException wrongCount(Element element, int count, Place place) {
        return new FlowException(
                place,
                element + " is written as " + element.usage() + ", and here it has "
                        + Wording.counted(count, "argument") + ".");
    }
}
