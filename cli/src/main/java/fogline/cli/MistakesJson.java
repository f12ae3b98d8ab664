package fogline.cli;

import fogline.api.option.Mistake;
import fogline.engine.yaml.Passwords;
import java.util.List;
import java.util.Map;

/** Mistakes, as {@code --json} reports them. */
final class MistakesJson {
    private MistakesJson() {}

    static List<Map<String, Object>> of(List<Mistake> mistakes) {
        return mistakes.stream()
                .map(mistake -> Json.object(
                        "file", mistake.place().file(),
                        "line", mistake.place().line(),
                        "column", mistake.place().column(),
                        "message", Passwords.masked(mistake.message())))
                .toList();
    }
}
