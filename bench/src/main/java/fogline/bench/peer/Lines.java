package fogline.bench.peer;

import fogline.bench.data.Field;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.io.NumberOutput;

/** The lines of JSON that the streaming peers write. */
final class Lines {
    private Lines() {}

    static String alert(Event event) {
        StringBuilder line = about(event).append(",\"site\":");
        quote(event.site, line).append(",\"temp_f\":").append(decimal(event.temperature * 1.8 + 32));
        return line.append('}').toString();
    }

    static String change(Event event) {
        return about(event)
                .append(",\"valve\":")
                .append(event.valve)
                .append('}')
                .toString();
    }

    static String window(long start, long end, Field by, String key, Temperatures temperatures) {
        StringBuilder line = new StringBuilder(160);
        line.append("{\"window_start\":")
                .append(start)
                .append(",\"window_end\":")
                .append(end);
        line.append(",\"").append(by.label()).append("\":");
        quote(key, line).append(",\"n\":").append(temperatures.count);
        line.append(",\"avg_temp\":").append(decimal(temperatures.sum / temperatures.count));
        line.append(",\"max_temp\":").append(decimal(temperatures.highest));
        return line.append('}').toString();
    }

    private static StringBuilder about(Event event) {
        return quote(
                event.device,
                new StringBuilder(96).append("{\"ts\":").append(event.time).append(",\"device\":"));
    }

    private static StringBuilder quote(String text, StringBuilder line) {
        JsonStringEncoder.getInstance().quoteAsString(text, line.append('"'));
        return line.append('"');
    }

    /** Jackson's fast writer beats Java 17's own. */
    private static String decimal(double value) {
        return NumberOutput.toString(value, true);
    }
}
