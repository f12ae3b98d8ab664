package fogline.scheme.code;

import fogline.api.option.Place;

/**
 * A generated file.
 *
 * @param path relative to the folder of output, with slashes
 */
public record SourceFile(String path, Code code) {
    /** The place in the scheme that a compiler means by this line, counted from 1. */
    public Place origin(long line) {
        return code.lines()
                .get((int) Math.max(0, Math.min(line, code.lines().size()) - 1))
                .origin();
    }
}
