package fogline.analytics.text;

import java.util.Map;

/** How people rate single words, emoticons and emoji, from -4 (most negative) to 4. */
public record Lexicon(Map<String, Double> ratings) {
    public static final Lexicon NONE = new Lexicon(Map.of());

    public Lexicon {
        ratings = Map.copyOf(ratings);
    }
}
