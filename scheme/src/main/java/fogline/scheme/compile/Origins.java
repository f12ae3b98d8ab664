package fogline.scheme.compile;

import fogline.api.option.Place;
import fogline.scheme.code.SourceFile;
import java.util.List;
import java.util.Optional;

/** Leads from lines of generated code back to the scheme. */
public record Origins(List<SourceFile> files) {
    /** A line of code, as a stack trace or a compiler names it. */
    public record Line(String file, long number) {}

    /**
     * The place of the first of these lines that a statement of the scheme became. A helper's line has only its type for a place, which
     * is the last resort.
     */
    public Optional<Place> ofFirst(List<Line> innermostFirst) {
        Optional<Place> ofHelper = Optional.empty();
        for (Line line : innermostFirst) {
            String name = nameOf(line.file());
            for (SourceFile file : files) {
                if (nameOf(file.path()).equals(name)) {
                    Place place = file.origin(line.number());
                    if (!place.equals(file.origin(Long.MAX_VALUE))) {
                        return Optional.of(place);
                    }
                    ofHelper = Optional.of(place);
                }
            }
        }
        return ofHelper;
    }

    /** For what a compiler says of no line in particular. */
    Place anywhere() {
        return files.get(0).origin(Long.MAX_VALUE);
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
