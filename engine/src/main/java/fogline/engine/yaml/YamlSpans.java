package fogline.engine.yaml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Finds the keys and values in a YAML text, for those who change a piece of it and keep the rest as it is. */
public final class YamlSpans {
    /**
     * A key or a single value, from {@code start} to {@code end} with its quotes.
     *
     * @param key under which it stands; for an item of a list, the option before it, such as {@code --user}; or empty
     * @param outer the key of the map that holds it
     */
    public record Span(int start, int end, String value, String key, String outer) {}

    private static final class Level {
        final boolean isMap;
        final String name;
        String key = "";
        boolean awaitsValue;

        Level(boolean isMap, String name) {
            this.isMap = isMap;
            this.name = name;
        }
    }

    private YamlSpans() {}

    /** In order, as far as the text is YAML. */
    public static List<Span> in(String text) {
        int[] offsets = IntStream.rangeClosed(0, text.length())
                .filter(i -> i == text.length() || !Character.isLowSurrogate(text.charAt(i)))
                .toArray();
        List<Span> spans = new ArrayList<>();
        Deque<Level> levels = new ArrayDeque<>(List.of(new Level(false, "")));
        try {
            for (Event event : events(text)) {
                Level level = levels.getLast();
                if (event instanceof CollectionEndEvent) {
                    levels.removeLast();
                } else if (event instanceof NodeEvent) {
                    String key = level.awaitsValue ? level.key : level.isMap ? "" : asOption(level.key);
                    level.awaitsValue = level.isMap && !level.awaitsValue;
                    if (event instanceof CollectionStartEvent) {
                        levels.add(new Level(event instanceof MappingStartEvent, key));
                    } else if (event instanceof ScalarEvent scalar) {
                        level.key = scalar.getValue();
                        int start = offsets[event.getStartMark().orElseThrow().getIndex()];
                        String source = text.substring(
                                start, offsets[event.getEndMark().orElseThrow().getIndex()]);
                        int end = start + source.stripTrailing().length();
                        int properties = source.length()
                                - source.replaceFirst("^([&!]\\S*\\s+)+", "").length();
                        spans.add(new Span(Math.min(end, start + properties), end, scalar.getValue(), key, level.name));
                    }
                }
            }
        } catch (YamlEngineException e) {
            // Whoever reads the text reports the mistake.
        }
        return spans;
    }

    /** An item of a command if it may take the next as its value, or else nothing. */
    static String asOption(String item) {
        return item.matches("--?(?!no-)[\\w-]+") ? item : "";
    }

    static boolean isYaml(String text) {
        try {
            events(text).forEach(event -> {});
            return true;
        } catch (YamlEngineException e) {
            return false;
        }
    }

    static Iterable<Event> events(String text) {
        return new Parse(LoadSettings.builder()
                        .setCodePointLimit(Integer.MAX_VALUE)
                        .build())
                .parseString(text);
    }

    /** Each from its {@code #} on. */
    public static List<String> comments(String text) {
        StringBuilder rest = new StringBuilder(text);
        in(text).forEach(span -> IntStream.range(span.start, span.end).forEach(i -> rest.setCharAt(i, ' ')));
        return rest.toString()
                .lines()
                .filter(line -> line.contains("#"))
                .map(line -> line.substring(line.indexOf('#')))
                .toList();
    }
}
