package fogline.engine.sample;

import java.util.List;

/**
 * How to read a sample.
 *
 * @param options those of the format, as lines of YAML
 * @param doubts what the user should know of the rows
 */
record Sketch(String format, List<String> options, List<FieldSketch> fields, int records, List<String> doubts) {}
