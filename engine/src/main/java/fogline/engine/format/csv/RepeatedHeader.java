package fogline.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Recognises the header where it stands again, as in files that were joined end to end. */
final class RepeatedHeader {
    private static final int CASE_BIT = 0x20;

    /** The wanted columns that have a name, by their cells. */
    private final NavigableMap<Integer, String> names = new TreeMap<>();

    /** The last of those cells, since a byte-order mark may stand before the first. */
    private final int probe;

    private final byte[] probedName;

    /** @param columns the wanted ones; none if the file has no header. One alone is too little to tell by */
    RepeatedHeader(List<String> columns, Layout layout) {
        for (int column = 0; column < columns.size(); column++) {
            int cell = layout.cells()[column];
            if (!columns.get(column).equals(Header.unnamed(cell))) {
                names.put(cell, columns.get(column));
            }
        }
        probe = names.size() < 2 ? -1 : names.lastKey();
        probedName = names.getOrDefault(probe, "").getBytes(UTF_8);
    }

    /** Takes a record that fits the layout. */
    boolean is(Cells record) {
        return probe >= 0
                && record.end(probe) - record.start(probe) == probedName.length
                && hasProbedName(record)
                && namesAll(record);
    }

    private boolean hasProbedName(Cells record) {
        byte[] text = record.bytes(probe);
        for (int at = 0; at < probedName.length; at++) {
            if ((text[record.start(probe) + at] | CASE_BIT) != (probedName[at] | CASE_BIT)) {
                return false;
            }
        }
        return true;
    }

    private boolean namesAll(Cells record) {
        return names.entrySet().stream().allMatch(name -> Header.matches(record.text(name.getKey()), name.getValue()));
    }
}
