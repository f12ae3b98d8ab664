package fogline.scheme.code;

import fogline.api.option.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Lines of generated code. */
public record Code(List<Line> lines) {
    public static final Code EMPTY = new Code(List.of());

    /** A line, and the element that it came from. */
    public record Line(String text, Place origin) {}

    public Code {
        lines = List.copyOf(lines);
    }

    public static Code of(String text, Place origin) {
        return new Code(text.lines().map(line -> new Line(line, origin)).toList());
    }

    public static Code join(List<Code> pieces) {
        return new Code(pieces.stream().flatMap(piece -> piece.lines.stream()).toList());
    }

    public static Code blank(Place origin) {
        return of("\n", origin);
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }

    public Code then(Code next) {
        return join(List.of(this, next));
    }

    public Code indented(String margin) {
        return new Code(lines.stream()
                .map(line -> line.text.isEmpty() ? line : new Line(margin + line.text, line.origin))
                .toList());
    }

    /** Adds to the last line. */
    public Code endingWith(String text) {
        return continuedBy(text, EMPTY);
    }

    /** Goes on with the other's first line on this one's last. */
    public Code continuedBy(String between, Code next) {
        if (isEmpty()) {
            return next;
        }
        List<Line> all = new ArrayList<>(lines);
        Line last = all.remove(all.size() - 1);
        Line first = next.isEmpty() ? new Line("", last.origin) : next.lines.get(0);
        all.add(new Line(last.text + between + first.text, first.origin));
        next.lines.stream().skip(1).forEach(all::add);
        return new Code(all);
    }

    public String text() {
        return lines.stream().map(line -> line.text + "\n").collect(Collectors.joining());
    }
}
