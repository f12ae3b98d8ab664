package fogline.analytics.labelled;

import java.nio.file.Path;

/**
 * How a labelled file was read.
 *
 * @param text the name of the texts' column
 * @param label that of the labels' column
 * @param rows those with a text and a label
 */
public record FileRead(Path file, String text, String label, int rows) {}
