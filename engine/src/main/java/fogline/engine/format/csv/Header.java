package fogline.engine.format.csv;

import fogline.api.data.Names;
import fogline.engine.format.Metadata;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The names of a file's columns. */
public final class Header {
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> folded = new HashMap<>();

    /** An empty cell is named for its place, as {@code column_3}. A name that repeats, or is that of metadata, is numbered, as {@code temp_2}. */
    public Header(List<String> cells) {
        Set<String> written = new HashSet<>(cells);
        Map<String, Integer> repeats = new HashMap<>();
        for (String cell : cells) {
            String first = cell.isBlank() ? unnamed(names.size()) : cell.strip();
            String name = first;
            while (exact.containsKey(name)
                    || Metadata.of(name) != null
                    || (!name.equals(cell.strip()) && written.contains(name))) {
                repeats.put(first, repeats.getOrDefault(first, 1) + 1);
                name = first + "_" + repeats.get(first);
            }
            exact.put(name, names.size());
            folded.putIfAbsent(Names.fold(name), names.size());
            names.add(name);
        }
    }

    /** The name of a column that has none, from its index. */
    public static String unnamed(int index) {
        return "column_" + (index + 1);
    }

    public List<String> names() {
        return names;
    }

    /** As {@link Names#indexOf}, but quick for a header of thousands. */
    int indexOf(String name) {
        return exact.getOrDefault(name, folded.getOrDefault(Names.fold(name), -1));
    }
}
