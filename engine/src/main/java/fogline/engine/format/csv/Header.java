package fogline.engine.format.csv;

import fogline.api.data.Names;
import fogline.engine.format.Metadata;
import fogline.engine.text.Typography;
import java.text.Normalizer;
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
        List<String> tidied = new ArrayList<>(cells);
        tidied.replaceAll(Header::tidied);
        Set<String> written = new HashSet<>(tidied);
        Map<String, Integer> repeats = new HashMap<>();
        for (String cell : tidied) {
            String first = cell.isEmpty() ? unnamed(names.size()) : cell;
            String name = first;
            while (exact.containsKey(name)
                    || Metadata.of(name) != null
                    || (!name.equals(cell) && written.contains(name))) {
                repeats.put(first, repeats.getOrDefault(first, 1) + 1);
                name = first + "_" + repeats.get(first);
            }
            exact.put(name, names.size());
            folded.putIfAbsent(Names.fold(name), names.size());
            names.add(name);
        }
        // Many programs write the header as a comment.
        if (!names.isEmpty() && names.get(0).startsWith("#")) {
            folded.putIfAbsent(Names.fold(names.get(0).substring(1)), 0);
        }
    }

    /** Whether this cell, in a header, would name that column. */
    public static boolean matches(String cell, String column) {
        return Names.fold(tidied(cell)).equals(Names.fold(tidied(column)));
    }

    /** A name as it looks: on one line, with plain spaces, and with each accent in one piece with its letter. */
    private static String tidied(String name) {
        for (int at = 0; at < name.length(); at++) {
            if (name.charAt(at) < ' ' || name.charAt(at) > '~') {
                String plain = Typography.plain(name).replaceAll(" *\\R *", " ");
                return Normalizer.normalize(plain, Normalizer.Form.NFC).strip();
            }
        }
        return name.strip();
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
        String tidied = tidied(name);
        return exact.getOrDefault(tidied, folded.getOrDefault(Names.fold(tidied), -1));
    }
}
