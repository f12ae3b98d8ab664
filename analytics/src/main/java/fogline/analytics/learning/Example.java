package fogline.analytics.learning;

/** A text, and the label that a model should give it. */
public record Example(String text, String label) {}
