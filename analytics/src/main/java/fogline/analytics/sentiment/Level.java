package fogline.analytics.sentiment;

import java.util.Locale;

/** The five levels of sentiment. A level's ordinal is its score. */
public enum Level {
    STRONG_NEGATIVE,
    WEAK_NEGATIVE,
    NEUTRAL,
    WEAK_POSITIVE,
    STRONG_POSITIVE;

    /** As users see it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
