package fogline.engine.expression.function;

import fogline.engine.value.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The way to a part of a JSON value: a key, a path such as {@code $.a[0]."b c"}, or a pointer such as {@code /a/0}. */
record SqlJsonPath(List<Step> steps) {
    /** Leads into an object by its key, or into an array by its index. */
    record Step(@Nullable String key, @Nullable Long index) {}

    static SqlJsonPath parse(String text) {
        if (text.startsWith("$")) {
            return path(text);
        }
        if (text.startsWith("/")) {
            return new SqlJsonPath(Texts.split(text.substring(1), "/").stream()
                    .map(key -> new Step(
                            key.replace("~1", "/").replace("~0", "~"),
                            key.matches("\\d{1,9}") ? Long.valueOf(key) : null))
                    .toList());
        }
        return new SqlJsonPath(List.of(new Step(text, null)));
    }

    private static SqlJsonPath path(String text) {
        Matcher step = Pattern.compile("\\.\"([^\"]*)\"|\\.([^.\\[\"*]+)|\\[#?(-\\d{1,9})]|\\[(\\d{1,9})]")
                .matcher(text);
        List<Step> steps = new ArrayList<>();
        for (int at = 1; at < text.length(); at = step.end()) {
            if (!step.region(at, text.length()).lookingAt()) {
                throw BadValue.of(text, "is not a JSON path such as $.readings[0].value");
            }
            String key = step.group(1) != null ? step.group(1) : step.group(2);
            String index = step.group(3) != null ? step.group(3) : step.group(4);
            steps.add(new Step(key, index == null ? null : Long.valueOf(index)));
        }
        return new SqlJsonPath(steps);
    }

    /** The part, or null if there is none. */
    @Nullable
    String find(String json) {
        String part = json;
        for (int i = 0; i < steps.size() && part != null; i++) {
            Step step = steps.get(i);
            if (step.index() != null && Json.isArray(part)) {
                part = Json.element(part, step.index());
            } else {
                part = step.key() == null ? null : Json.member(part, step.key());
            }
        }
        return part;
    }
}
