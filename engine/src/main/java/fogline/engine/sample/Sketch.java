package fogline.engine.sample;

import java.util.List;

/**
 * How to read a sample.
 *
 * @param options those of the format, as lines of YAML
 */
record Sketch(String format, List<String> options, List<FieldSketch> fields, int records) {}
