package fogline.scheme.library;

import fogline.api.data.Names;
import fogline.api.option.Place;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A phrase with its slots, and what it becomes in each language.
 *
 * @param synonyms other phrases for it
 * @param spellings how an expression calls it: {@code Math.sqrt}, or {@code .size} on its first argument
 * @param gives for a value, its type as the library writes it; empty if that is not known
 * @param means an expression over its slots that stands for it in every language; empty if it has templates
 * @param templates for each language, by the type of the first value, or under {@link #OTHERWISE}
 */
public record Element(
        String phrase,
        List<String> synonyms,
        List<String> spellings,
        String description,
        Set<Kind> kinds,
        List<Slot> slots,
        String gives,
        String means,
        Map<Language, Map<String, String>> templates,
        Place place) {
    public static final String OTHERWISE = "else";
    public static final int LONGEST_PHRASE = 100;

    public boolean is(Kind kind) {
        return kinds.contains(kind);
    }

    public Optional<Slot> slot(String name) {
        return slots.stream()
                .filter(slot -> slot.name().equals(Names.fold(name)))
                .findFirst();
    }

    public List<Slot> parameters() {
        return slots.stream().filter(Slot::inline).toList();
    }

    public List<Slot> sections() {
        return slots.stream().filter(Slot::section).toList();
    }

    public boolean hasSectionOf(Kind kind) {
        return slots.stream().anyMatch(slot -> slot.section() && slot.kind() == kind);
    }

    /** Such as {@code Method ([modifiers], type, name, parameters...)}. */
    public String usage() {
        return parameters().isEmpty()
                ? phrase
                : parameters().stream().map(Slot::toString).collect(Collectors.joining(", ", phrase + " (", ")"));
    }

    @Override
    public String toString() {
        return "\"" + phrase + "\"";
    }
}
