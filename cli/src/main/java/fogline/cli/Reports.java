package fogline.cli;

import fogline.api.option.Mistake;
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
                        "message", mistake.message()))
                .toList();
    }
}
