package fogline.engine.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One field of a sketch.
 *
 * @param from the columns or the path that it reads
 */
record FieldSketch(String name, List<String> from, Guess guess) {
    /** Why it is kept as text, if its values seem to be something else. */
    Optional<String> doubt() {
        return guess.isUndecided()
                ? Optional.of("field " + Yaml.quoted(name) + ": " + String.join("\n", guess.notes()))
                : Optional.empty();
    }

    /** Its comments and its entry in {@code fields}. */
    List<String> lines() {
        List<String> entries = new ArrayList<>();
        if (!from.equals(List.of(name))) {
            entries.add("from: " + (from.size() == 1 ? Yaml.value(from.get(0)) : Yaml.list(from)));
        }
        entries.addAll(guess.options());
        List<String> lines =
                new ArrayList<>(guess.notes().stream().map(Yaml::comment).toList());
        String type = guess.type().toString();
        lines.add(Yaml.key(name) + ": "
                + (entries.isEmpty() ? type : "{type: " + type + ", " + String.join(", ", entries) + "}"));
        return lines;
    }
}
