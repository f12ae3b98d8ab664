package fogline.cli;

import fogline.scheme.library.Element;
import fogline.scheme.library.Language;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code scheme --elements} prints. */
final class ElementList {
    private ElementList() {}

    static String markdown(Library library) {
        StringBuilder text = new StringBuilder("# Elements\n");
        String file = "";
        for (Element element : library.elements()) {
            if (!element.place().file().equals(file)) {
                file = element.place().file();
                text.append("\n## " + file + "\n\n| Element | Is a | Languages | Does |\n|---|---|---|---|\n");
            }
            String others = Stream.concat(element.synonyms().stream(), element.spellings().stream())
                    .map(phrase -> "`" + phrase + "`")
                    .collect(Collectors.joining(", "));
            text.append(Stream.of(
                            "`" + usage(element) + "`",
                            String.join(", ", kinds(element)),
                            String.join(", ", languages(element)),
                            element.description().replace("<", "\\<")
                                    + (others.isEmpty() ? "" : " Also " + others + "."))
                    .map(cell -> cell.replace("|", "\\|").replaceAll("\\s+", " "))
                    .collect(Collectors.joining(" | ", "| ", " |\n")));
        }
        return text.toString();
    }

    static String json(Library library) {
        return Json.line(Json.object(
                        "elements",
                        library.elements().stream()
                                .map(element -> Json.object(
                                        "phrase",
                                        element.phrase(),
                                        "usage",
                                        usage(element),
                                        "also",
                                        element.synonyms(),
                                        "is",
                                        kinds(element),
                                        "languages",
                                        languages(element),
                                        "description",
                                        element.description()))
                                .toList()))
                + "\n";
    }

    private static String usage(Element element) {
        return switch (element.phrase()) {
            case Use.IF -> "IF condition THEN … [ELSE …] END IF";
            case Use.WHILE -> "WHILE (condition) LOOP … END OF LOOP";
            case Use.FOR_EACH -> "FOR EACH (type, name) <Collection> value LOOP … END OF LOOP";
            case Use.PARALLEL -> "PARALLEL … AND … END OF PARALLEL";
            default ->
                Stream.concat(
                                Stream.of(element.usage()),
                                element.sections().stream().map(Slot::heading))
                        .collect(Collectors.joining(" "));
        };
    }

    private static List<String> kinds(Element element) {
        return element.kinds().stream().sorted().map(Object::toString).toList();
    }

    private static List<String> languages(Element element) {
        return Stream.of(Language.values())
                .filter(language ->
                        !element.means().isEmpty() || element.templates().containsKey(language))
                .map(Language::title)
                .toList();
    }
}
