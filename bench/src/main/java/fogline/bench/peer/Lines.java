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
        return flag(event, "valve", event.valve);
    }

    static String flag(Event event, String name, boolean value) {
        return about(event)
                .append(",\"")
                .append(name)
                .append("\":")
                .append(value)
                .append('}')
                .toString();
    }

    static String excess(Event event, double limit) {
        return temperatureBeside(event, ",\"most\":", limit);
    }

    static String pair(Event troubled, Event ok) {
        return temperatureBeside(troubled, ",\"ok_temp\":", ok.temperature);
    }

    static String median(long start, long end, String site, double median) {
        return window(start, end, Field.SITE, site)
                .append(",\"temp\":")
                .append(decimal(median))
                .append('}')
                .toString();
    }

    static String window(long start, long end, Field by, String key, Temperatures temperatures) {
        StringBuilder line = window(start, end, by, key);
        line.append(",\"n\":").append(temperatures.count);
        line.append(",\"avg_temp\":").append(decimal(temperatures.sum / temperatures.count));
        line.append(",\"max_temp\":").append(decimal(temperatures.highest));
        return line.append('}').toString();
    }

    private static String temperatureBeside(Event event, String key, double other) {
        return about(event)
                .append(",\"temp\":")
                .append(decimal(event.temperature))
                .append(key)
                .append(decimal(other))
                .append('}')
                .toString();
    }

    private static StringBuilder window(long start, long end, Field by, String key) {
        StringBuilder line = new StringBuilder(160);
        line.append("{\"window_start\":")
                .append(start)
                .append(",\"window_end\":")
                .append(end);
        line.append(",\"").append(by.label()).append("\":");
        return quote(key, line);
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
