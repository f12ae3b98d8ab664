package fogline.cli;

import fogline.api.option.Mistake;
import fogline.engine.yaml.Excerpts;
import java.util.List;
import java.util.Map;

/** The parts of {@code --json} reports that several commands share. */
final class Reports {
    private Reports() {}

    static List<Map<String, Object>> of(List<Mistake> mistakes) {
        return mistakes.stream()
                .map(mistake -> Json.object(
                        "file", mistake.place().file(),
                        "line", mistake.place().line(),
                        "column", mistake.place().column(),
                        "message", Excerpts.masked(mistake.message())))
                .toList();
    }
}
