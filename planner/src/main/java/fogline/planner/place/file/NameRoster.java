package fogline.planner.place.file;

import fogline.api.data.Names;
import fogline.api.option.Setting;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The names of one kind of thing in a problem, numbered in order. */
final class NameRoster {
    private final String kind;
    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    NameRoster(String kind) {
        this.kind = kind;
    }

    static NameRoster of(String kind, Stream<String> names) {
        NameRoster roster = new NameRoster(kind);
        names.forEach(name -> roster.numbers.put(name, roster.numbers.size()));
        return roster;
    }

    /** Gives the name, which must be new. */
    String add(Setting written, int most) {
        String name = ProblemValues.name(written);
        if (numbers.putIfAbsent(name, numbers.size()) != null) {
            throw written.mistake("there is already a " + kind + " \"" + name + "\". Give each its own name.");
        } else if (numbers.size() > most) {
            throw written.mistake("a problem may have " + most + " " + kind + "s, and this is one more.");
        }
        return name;
    }

    Optional<Integer> find(Setting written) {
        return Optional.ofNullable(numbers.get(ProblemValues.name(written)));
    }

    int get(Setting written) {
        return find(written).orElseThrow(() -> {
            String name = ProblemValues.name(written);
            return written.mistake(
                    "the problem has no " + kind + " \"" + name + "\". " + Names.hint(name, numbers.keySet()));
        });
    }
}
