package fogline.engine.yaml;

import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds settings from the parser's events. Values stay text: each option knows best what its value means. */
final class YamlReader {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_ALIASED = 1_000_000;

    /** A setting with an anchor, and how many values an alias of it stands for. */
    private record Anchored(Setting setting, int values) {}

    private final Path file;
    private final String text;
    private final Variables variables;
    private final Mistakes mistakes;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final Set<String> asked = new LinkedHashSet<>();
    private final List<Place> unfilled = new ArrayList<>();
    private int values;
    private Path folder;
    private int aliased;

    YamlReader(Path file, String text, Variables variables, Mistakes mistakes) {
        this.file = file;
        this.folder = file.resolveSibling("");
        this.text = text;
        this.variables = variables;
        this.mistakes = mistakes;
        this.events = YamlSpans.events(text).iterator();
    }

    YamlDocument read() {
        try {
            events.next();
            if (events.next().getEventId() == Event.ID.StreamEnd) {
                throw new FlowException(new Place(file.toString(), 1, 1, 1), "this file is empty.");
            }
            Setting root = setting(events.next(), 0);
            events.next();
            Event after = events.next();
            if (after.getEventId() != Event.ID.StreamEnd) {
                mistakes.add(place(after), "a second document starts here. Give each its own file.");
            }
            return new YamlDocument(root, asked, unfilled);
        } catch (YamlEngineException e) {
            throw new FlowException(List.of(SyntaxAdvice.explain(file.toString(), text, e)));
        }
    }

    private Setting setting(Event event, int depth) {
        if (depth > MAX_DEPTH) {
            throw new FlowException(place(event), "this is nested more than " + MAX_DEPTH + " deep.");
        }
        if (event instanceof AliasEvent alias) {
            return aliased(alias);
        }
        int before = values;
        values++;
        Setting setting;
        if (event instanceof ScalarEvent scalar) {
            setting = filled(scalar(scalar));
        } else {
            setting = event.getEventId() == Event.ID.MappingStart ? mapping(event, depth) : sequence(event, depth);
        }
        Anchored anchored = new Anchored(setting, values - before);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
        return setting;
    }

    private Setting aliased(AliasEvent alias) {
        String name = alias.getAlias().getValue();
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw new FlowException(
                    place(alias),
                    "YAML reads \"*" + name
                            + "\" as an alias, and no anchor above has that name. If it is text, add quotes.");
        }
        values += anchored.values();
        aliased += anchored.values();
        if (aliased > MAX_ALIASED) {
            throw new FlowException(place(alias), "the aliases of this file stand for more than a million values.");
        }
        return anchored.setting();
    }

    private Setting sequence(Event start, int depth) {
        List<Setting> items = new ArrayList<>();
        for (Event next = events.next(); next.getEventId() != Event.ID.SequenceEnd; next = events.next()) {
            items.add(setting(next, depth + 1));
        }
        return new Setting.Sequence(items, place(start));
    }

    private Setting mapping(Event start, int depth) {
        Map<String, Named<Setting>> entries = new LinkedHashMap<>();
        Setting previous = null;
        for (Event next = events.next(); next.getEventId() != Event.ID.MappingEnd; next = events.next()) {
            if (!(next instanceof ScalarEvent written)) {
                throw new FlowException(place(next), "expected a name here. If this is text, add quotes.");
            }
            Scalar key = scalar(written);
            Setting value = setting(events.next(), depth + 1);
            if (variables != Variables.AS_TEXT
                    && previous instanceof Scalar before
                    && value instanceof Scalar none
                    && none.written().isEmpty()
                    && Lookalikes.isCutNumber(before, key)) {
                throw new FlowException(
                        before.place(),
                        "inside { }, a comma ends the value. Write a number with a decimal point, and without thousands separators.");
            }
            previous = value;
            if (depth == 0 && key.text().equals(YamlDocument.FOLDER) && value instanceof Scalar path) {
                if (entries.containsKey("steps") || entries.containsKey("rejects")) {
                    mistakes.add(
                            key.place(), "move " + key + " above \"steps\" and \"rejects\", whose paths start there.");
                }
                mistakes.attempt(() -> folder = folderAt(path));
            }
            Named<Setting> earlier = entries.putIfAbsent(key.text(), new Named<>(key, value));
            if (earlier != null) {
                mistakes.add(
                        key.place(),
                        key + " is repeated; it is already on line "
                                + earlier.key().place().line() + ".");
            }
        }
        return new Setting.Mapping(List.copyOf(entries.values()), place(start));
    }

    /** Without "..", which would make one file look like two. After a symbolic link, only the file system can say where that leads. */
    private static Path folderAt(Scalar path) {
        if (path.text().indexOf('\0') >= 0) {
            throw path.mistake("a path cannot hold a zero byte.");
        }
        Path written = path.path();
        try {
            Path real = written.toRealPath();
            Path plain = written.normalize();
            return Files.exists(plain) && Files.isSameFile(plain, real) ? plain : real;
        } catch (IOException notThere) {
            return written;
        }
    }

    private Scalar scalar(ScalarEvent event) {
        Place place = place(event);
        if (event.getTag().isPresent()) {
            throw new FlowException(
                    place, "YAML reads a leading \"!\" as a tag. If it is text, add quotes; in SQL, write NOT.");
        } else if ((event.isDQuoted() || event.isSQuoted()) && place.length() > 2) {
            place = new Place(place.file(), place.line(), place.column() + 1, place.length() - 2);
        }
        // Files that are read as text come from other programs, or are drafts that must stay open to edits.
        String advice =
                event.isPlain() && variables != Variables.AS_TEXT ? Lookalikes.adviceOn(event.getValue()) : null;
        if (advice != null) {
            throw new FlowException(place, advice);
        }
        return new Scalar(event.getValue(), event.getValue(), event.isPlain(), folder, place);
    }

    private Scalar filled(Scalar scalar) {
        if (variables == Variables.AS_TEXT || !scalar.written().contains("${")) {
            return scalar;
        }
        return mistakes.attempt(() -> variables.fill(scalar, asked::add)).orElseGet(() -> {
            unfilled.add(scalar.place());
            return scalar;
        });
    }

    private Place place(Event event) {
        Mark start = event.getStartMark().orElseThrow();
        Mark end = event.getEndMark().orElseThrow();
        int length = start.getLine() == end.getLine() ? end.getColumn() - start.getColumn() : 1;
        return new Place(file.toString(), start.getLine() + 1, start.getColumn() + 1, Math.max(1, length));
    }
}
