package fogline.engine.format.csv;

import fogline.api.data.Names;
import fogline.engine.format.Charsets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out a file's layout from its first lines, and leaves the input at its first row. */
final class LayoutSearch {
    static final int MOST_LINES = 1000;

    private final Lookahead input;
    private final String name;
    private final List<String> wanted;
    private final List<Separator> separators;

    /** The first line that was most like the header, for the message if none is. */
    private Candidate closest = new Candidate(0, new Header(List.of()), -1, false);

    private boolean sawOtherEncoding;

    private record Candidate(int line, Header header, int found, boolean split) {}

    /** @param separators those to try, in order. The last is taken where a line has none of them */
    LayoutSearch(Lookahead input, String name, List<String> wanted, List<Separator> separators) {
        this.input = input;
        this.name = name;
        this.wanted = wanted;
        this.separators = new ArrayList<>(separators);
    }

    /**
     * Finds the first line that holds all the wanted columns.
     *
     * @return null if the file has nothing in it
     * @throws IOException if no line does
     */
    @Nullable
    Layout byHeader() throws IOException {
        readPreamble();
        Layout layout = find();
        if (layout == null && (closest.found() >= 0 || !input.hasEnded())) {
            throw new IOException(whyNoHeader());
        }
        return layout;
    }

    private @Nullable Layout find() throws IOException {
        for (; input.line() <= MOST_LINES && input.hasMore(); input.passLine()) {
            Separator best = null;
            int most = 0;
            for (Separator separator : separators) {
                Cells cells = input.peek(separator);
                if (isHeader(cells) && cells.count() >= most) {
                    best = separator;
                    most = cells.count();
                }
            }
            if (best != null) {
                return below(best);
            }
        }
        return null;
    }

    /**
     * Takes the wanted columns to be the first ones, in order. If the first row has more, so may any other.
     *
     * @return null if the file has nothing in it
     */
    @Nullable
    Layout byPosition() throws IOException {
        readPreamble();
        Separator best = separators.get(separators.size() - 1);
        while (input.hasMore() && isBlankLine()) {
            input.passLine();
        }
        if (input.hasEnded()) {
            return null;
        }
        int most = 1;
        for (Separator separator : separators) {
            int count = input.peek(separator).count();
            if (count > most && most < Math.max(2, wanted.size())) {
                best = separator;
                most = count;
            }
        }
        boolean hasOthers = input.peek(best).filled() > wanted.size();
        int[] cells = IntStream.range(0, wanted.size()).toArray();
        return new Layout(best, cells, wanted.size(), hasOthers ? Cells.MOST : wanted.size(), hasPoints(best));
    }

    /** Whether no line that has arrived names a wanted column, as when a writer goes on in a truncated file. */
    boolean lacksHeader() throws IOException {
        input.peek(separators.get(0));
        LayoutSearch trial = new LayoutSearch(input.soFar(), name, wanted, separators);
        return trial.find() == null && trial.closest.found() == 0;
    }

    /** Checks that the file is text, and passes a line that names its separator. One that the flow names still wins. */
    private void readPreamble() throws IOException {
        Separator first = separators.get(0);
        input.peek(first.withoutQuotes());
        input.refuseBinary(name);
        Separator announced = Separator.announcedBy(input.text());
        if (announced != null) {
            input.passLine();
            if (separators.size() > 1) {
                separators.add(0, first.allowsQuotes() ? announced : announced.withoutQuotes());
            }
        }
    }

    private boolean isBlankLine() throws IOException {
        for (Separator separator : separators) {
            if (input.peek(separator).isBlank()) {
                return true;
            }
        }
        return false;
    }

    private boolean isHeader(Cells cells) throws IOException {
        if (isBlankLine()) {
            return false;
        }
        List<String> texts = cells.texts();
        String all = String.join("", texts);
        sawOtherEncoding |= input.line() == 1 && all.indexOf(0) >= 0;
        Header header = new Header(texts);
        int found = 0;
        for (String column : wanted) {
            found += header.indexOf(column) >= 0 ? 1 : 0;
        }
        boolean split = texts.size() > 1;
        if (found > closest.found() || (found == closest.found() && split && !closest.split())) {
            closest = new Candidate(input.line(), header, found, split);
        }
        return found == wanted.size() && cells.fault() == null && !input.cutShort(cells);
    }

    private Layout below(Separator separator) throws IOException {
        Cells names = input.peek(separator);
        Header header = new Header(names.texts());
        input.pass(names);
        Cells first = input.peek(separator);
        // R writes a number before each row, and no name above these.
        int shift = first.filled() == names.count() + 1 && first.startsWithRowNumber() ? 1 : 0;
        int[] cells = new int[wanted.size()];
        int fewest = names.filled() + shift;
        for (int column = 0; column < cells.length; column++) {
            cells[column] = header.indexOf(wanted.get(column)) + shift;
            fewest = Math.max(fewest, cells[column] + 1);
        }
        return new Layout(separator, cells, fewest, names.count() + shift, hasPoints(separator));
    }

    private boolean hasPoints(Separator separator) throws IOException {
        return DecimalMark.of(null, separator) == DecimalMark.EITHER && Thousands.areRuledOutBy(input.peek(separator));
    }

    private String whyNoHeader() {
        List<String> names = closest.header().names();
        List<String> missing = wanted.stream()
                .filter(column -> closest.header().indexOf(column) < 0)
                .toList();
        String place = name + ":" + Math.max(1, closest.line()) + ": ";
        if (sawOtherEncoding) {
            return place + "this is not UTF-8 text. Set encoding, such as UTF-16 for a spreadsheet's \"Unicode Text\".";
        } else if (String.join("", names).indexOf('\uFFFD') >= 0) {
            return place + "the header is not valid UTF-8. " + Charsets.ADVICE + ".";
        } else if (missing.isEmpty()) {
            return place + "the header has a quote that is not closed, or does not end within the first 1MiB.";
        }
        String lacks = missing.stream()
                .limit(5)
                .map(column -> "the header has no column \"" + column + "\". " + Names.hint(column, names))
                .collect(Collectors.joining("\n" + place));
        return closest.found() > 0
                ? place + lacks
                : place + lacks + "\nNone of the first " + MOST_LINES + " lines names a declared column."
                        + " If the file has no header, set header: false; if it has another separator, set separator.";
    }
}
