package fogline.planner.yaml;

import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.yaml.Lookalikes;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.comments.CommentType;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.emitter.Emitter;
import org.snakeyaml.engine.v2.events.CommentEvent;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Hands a tree to the emitter. That quotes what would break the syntax; this, what would be read as another type. */
final class YamlWriter {
    private static final int INLINE_WIDTH = 100;

    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setIndent(2)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .setSplitLines(false)
            .setMaxSimpleKeyLength(1000)
            .setDumpComments(true)
            .build();

    /** Covers the nulls, booleans, numbers, dates and special keys of YAML 1.1 and 1.2. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "|~|null|true|false|yes|no|on|off|y|n|<<|=|[-+]?\\.(inf|nan)|[-+]?[0-9._][0-9._:]*(e[-+]?[0-9]+)?"
                    + "|[-+]?0[xob][0-9a-f_]+|[0-9]{4}-[0-9][-+0-9:.tz\\s]*",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFEFF\\uFFFE\\uFFFF]");

    private static final class Text extends StringWriter implements StreamDataWriter {}

    private final Emitter emitter;
    private final UnaryOperator<String> escape;

    private YamlWriter(Emitter emitter, UnaryOperator<String> escape) {
        this.emitter = emitter;
        this.escape = escape;
    }

    /** @param escape is applied to each string that is not a key */
    static String write(Object tree, UnaryOperator<String> escape) {
        Text text = new Text();
        Emitter emitter = new Emitter(SETTINGS, text);
        YamlWriter writer = new YamlWriter(emitter, escape);
        emitter.emit(new StreamStartEvent());
        emitter.emit(new DocumentStartEvent(false, Optional.empty(), Map.of()));
        writer.value(writer.afterComment(tree), false);
        emitter.emit(new DocumentEndEvent(false));
        emitter.emit(new StreamEndEvent());
        return text.toString();
    }

    private void value(Object tree, boolean inline) {
        if (tree instanceof String text) {
            text(escape.apply(text));
        } else if (tree instanceof YamlText.Written written) {
            text(written.text());
        } else if (tree instanceof Scalar scalar) {
            // Inside braces, the emitter would make an empty string of a value that is left out.
            scalar(inline && scalar.isNull() && scalar.written().isEmpty() ? "null" : scalar.written(), scalar.plain());
        } else if (tree instanceof Number || tree instanceof Boolean) {
            scalar(tree.toString(), true);
        } else if (tree instanceof YamlText.Inline inner) {
            value(inner.tree(), true);
        } else if (tree instanceof Map<?, ?> map) {
            mapping(map, inline);
        } else if (tree instanceof Setting.Mapping mapping) {
            Map<Scalar, Setting> entries = new LinkedHashMap<>();
            mapping.entries().forEach(entry -> entries.put(entry.key(), entry.value()));
            mapping(entries, inline || hadBraces(mapping));
        } else if (tree instanceof List<?> list) {
            sequence(list, inline);
        } else if (tree instanceof Setting.Sequence sequence) {
            sequence(sequence.items(), inline);
        } else {
            throw new IllegalArgumentException("YAML has no form for " + tree + " here");
        }
    }

    /** Whether it was written in braces on one line. */
    private static boolean hadBraces(Setting.Mapping mapping) {
        return mapping.entries().stream()
                .map(entry -> entry.key().place())
                .allMatch(key -> key.line() == mapping.place().line()
                        && key.column() > mapping.place().column());
    }

    private void mapping(Map<?, ?> map, boolean inline) {
        emitter.emit(new MappingStartEvent(Optional.empty(), Optional.empty(), true, style(inline)));
        map.forEach((key, tree) -> {
            Object value = afterComment(tree);
            if (key instanceof String name) {
                text(name);
            } else {
                value(key, inline);
            }
            value(value, inline);
        });
        emitter.emit(new MappingEndEvent());
    }

    private void sequence(List<?> items, boolean inline) {
        boolean fits = items.stream().mapToLong(YamlWriter::width).sum() <= INLINE_WIDTH;
        emitter.emit(new SequenceStartEvent(Optional.empty(), Optional.empty(), true, style(inline || fits)));
        items.forEach(item -> value(item, inline));
        emitter.emit(new SequenceEndEvent());
    }

    /** With its comma. What is not a single value never fits. */
    private static int width(Object item) {
        if (item instanceof Scalar scalar) {
            return width(scalar.written());
        } else if (item instanceof YamlText.Written written) {
            return width(written.text());
        }
        return item instanceof String || item instanceof Number || item instanceof Boolean
                ? item.toString().length() + 2
                : INLINE_WIDTH + 1;
    }

    private static FlowStyle style(boolean inline) {
        return inline ? FlowStyle.FLOW : FlowStyle.BLOCK;
    }

    private Object afterComment(Object tree) {
        if (!(tree instanceof YamlText.Commented commented)) {
            return tree;
        }
        commented
                .comment()
                .lines()
                .map(line -> (" " + INVISIBLE.matcher(line).replaceAll(" ")).stripTrailing())
                .forEach(line ->
                        emitter.emit(new CommentEvent(CommentType.BLOCK, line, Optional.empty(), Optional.empty())));
        return commented.tree();
    }

    private void text(String text) {
        scalar(text, !NOT_TEXT.matcher(text).matches());
    }

    private void scalar(String text, boolean plain) {
        ScalarStyle style = plain && Lookalikes.adviceOn(text) == null ? ScalarStyle.PLAIN : ScalarStyle.SINGLE_QUOTED;
        emitter.emit(new ScalarEvent(
                Optional.empty(),
                Optional.empty(),
                new ImplicitTuple(true, true),
                text,
                INVISIBLE.matcher(text).find() ? ScalarStyle.DOUBLE_QUOTED : style));
    }
}
