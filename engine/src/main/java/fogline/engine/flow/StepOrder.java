package fogline.engine.flow;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Names;
import fogline.api.option.Mistakes;
import fogline.api.option.Scalar;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out which steps feed each step, and an order in which every step follows those. */
final class StepOrder {
    /**
     * A name in {@code from}, resolved.
     *
     * @param branch empty if the name is a whole step's
     */
    record Feed(Scalar written, String step, Optional<String> branch) {}

    /** Each hint looks at every name. */
    private static final int MOST_HINTS = 10;

    private final Map<String, WrittenStep> steps;
    private final Set<String> names;
    private final Mistakes mistakes;
    private final Map<String, List<Feed>> feeds = new LinkedHashMap<>();
    private int unknownNames;

    /**
     * Resolves every {@code from}.
     *
     * @param names of all steps in the order written, also those too faulty to be in {@code steps}
     */
    StepOrder(List<String> names, Map<String, WrittenStep> steps, Mistakes mistakes) {
        this.steps = steps;
        this.names = new LinkedHashSet<>(names);
        this.mistakes = mistakes;
        for (int i = 0; i < names.size(); i++) {
            WrittenStep step = steps.get(names.get(i));
            Optional<String> above = i == 0 ? Optional.empty() : Optional.of(names.get(i - 1));
            if (step != null) {
                feeds.put(
                        names.get(i),
                        mistakes.attempt(() -> resolve(step, above)).orElse(List.of()));
            }
        }
    }

    /** Empty for a source, and for a step whose {@code from} is faulty. */
    List<Feed> feedsOf(String step) {
        return feeds.getOrDefault(step, List.of());
    }

    /** The steps, each after its inputs. Cycles are reported. */
    List<WrittenStep> sorted() {
        return Precedence.order(feeds.keySet(), this::feedsOf, Feed::step, this::reportCycle).stream()
                .filter(steps::containsKey)
                .map(name -> requireNonNull(steps.get(name)))
                .toList();
    }

    private void reportCycle(Feed closing, List<String> cycle) {
        mistakes.add(
                closing.written().place(),
                "these steps read from each other in a cycle: " + String.join(" from ", cycle) + ".");
    }

    private List<Feed> resolve(WrittenStep step, Optional<String> above) {
        if (step.isSource()) {
            step.from()
                    .ifPresent(from -> mistakes.add(
                            from.get(0).place(), "step " + step.name() + " is a source, so it takes no \"from\"."));
            return List.of();
        }
        List<Scalar> from = step.from()
                .orElseGet(() -> List.of(step.name()
                        .withText(above.orElseThrow(() -> step.name()
                                .mistake("step " + step.name()
                                        + " has no input. Put a \"read\" step above it, or add \"from\".")))));
        Mistakes unknown = new Mistakes();
        List<Feed> resolved = from.stream()
                .flatMap(name -> unknown.attempt(() -> feed(name, step)).stream())
                .toList();
        Set<String> seen = new HashSet<>();
        from.stream()
                .filter(name -> !seen.add(name.text()))
                .forEach(name -> unknown.add(name.place(), name + " is listed twice."));
        unknown.throwIfAny();
        return resolved;
    }

    private Feed feed(Scalar written, WrittenStep reader) {
        String name = written.text();
        Optional<InputName> known = InputName.resolve(name, names);
        if (known.isPresent()) {
            return new Feed(written, known.get().step(), known.get().branch());
        } else if (++unknownNames > MOST_HINTS) {
            throw written.mistake("there is no step " + written + ".");
        }
        throw written.mistake("there is no step " + written + ". "
                + Names.hint(
                        name,
                        names.stream()
                                .filter(other -> !other.equals(reader.name().text()))
                                .toList()));
    }
}
