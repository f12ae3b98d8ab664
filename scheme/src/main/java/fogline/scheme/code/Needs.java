package fogline.scheme.code;

import fogline.scheme.library.Language;
import fogline.scheme.library.Support;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the imports and helpers that some code calls for. */
public final class Needs {
    private Needs() {}

    /** Their code. */
    public static List<String> of(Code code, Collection<Support> offered, Language language) {
        return supports(code, offered, language).stream()
                .map(one -> one.code().getOrDefault(language, "").strip())
                .distinct()
                .toList();
    }

    /** In the order given, but each after those that it needs itself. */
    public static List<Support> supports(Code code, Collection<Support> offered, Language language) {
        List<Support> needed = new ArrayList<>();
        add(code.text(), offered, language, new HashSet<>(), needed);
        return needed;
    }

    private static void add(
            String code, Collection<Support> offered, Language language, Set<Support> seen, List<Support> needed) {
        String masked = code.lines().map(CodeText::masked).collect(Collectors.joining("\n"));
        for (Support one : offered) {
            String own = one.code().get(language);
            if (own != null && CodeText.mentions(masked, one.name()) && seen.add(one)) {
                add(own, offered, language, seen, needed);
                needed.add(one);
            }
        }
    }
}
