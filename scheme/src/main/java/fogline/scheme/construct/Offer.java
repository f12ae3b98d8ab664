package fogline.scheme.construct;

import java.util.List;

/**
 * What fits at one place.
 *
 * @param takes the kind of thing that stands there, such as "statement" or "type"
 * @param typed whether text may be typed in
 * @param variables those in scope that fit; each is put in by typing its name
 */
public record Offer(String takes, boolean typed, List<Choice> elements, List<Name> variables) {
    /** An element that fits. */
    public record Choice(String phrase, String usage, String description) {}

    /** A variable. Its type is empty while that is a hole. */
    public record Name(String name, String type) {}
}
