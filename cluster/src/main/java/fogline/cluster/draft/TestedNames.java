package fogline.cluster.draft;

import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.yaml.YamlSpans;
import fogline.planner.yaml.YamlText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names of steps and branches in a flow's {@code tests}. */
final class TestedNames {
    private static final Set<String> PARTS = Set.of("given", "expect");

    private TestedNames() {}

    /** Nothing but those names changes, so every line keeps its number. */
    static String replaced(String text, Setting root, UnaryOperator<String> renaming) {
        Set<Integer> lines = tests(root)
                .flatMap(TestedNames::names)
                .map(name -> name.key().place().line())
                .collect(Collectors.toSet());
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (YamlSpans.Span span : YamlSpans.in(text)) {
            if (span.key().isEmpty() && PARTS.contains(span.outer()) && lines.contains(lineOf(span, text))) {
                String name = renaming.apply(span.value());
                if (!name.equals(span.value())) {
                    out.append(text, copied, span.start()).append(quotedIfNeeded(name));
                    copied = span.end();
                }
            }
        }
        return out.append(text, copied, text.length()).toString();
    }

    /** The key {@code tests}, if any of them has such a name. */
    static Optional<Scalar> keyIfNaming(Setting root, Predicate<String> wanted) {
        return section(root)
                .filter(section -> tests(root).anyMatch(test -> isNaming(test, wanted)))
                .map(Named::key)
                .findFirst();
    }

    /** The tests without these names. One that is then left with nothing to check goes too. */
    static List<Setting> without(Setting root, Predicate<String> gone) {
        return tests(root)
                .flatMap(test -> isNaming(test, gone) ? rest(test, gone).stream() : Stream.of(test))
                .toList();
    }

    private static Optional<Setting> rest(Setting test, Predicate<String> gone) {
        List<Named<Setting>> parts = test.entries().stream()
                .map(part -> PARTS.contains(part.name()) ? withoutEntries(part, gone) : part)
                .toList();
        boolean checks = parts.stream()
                .anyMatch(part -> part.name().equals("rejects")
                        || (part.name().equals("expect")
                                && part.value().entries().stream().findAny().isPresent()));
        return checks ? Optional.of(new Setting.Mapping(parts, test.place())) : Optional.empty();
    }

    private static Named<Setting> withoutEntries(Named<Setting> part, Predicate<String> gone) {
        List<Named<Setting>> kept = part.value().entries().stream()
                .filter(entry -> !gone.test(entry.name()))
                .toList();
        return new Named<>(part.key(), new Setting.Mapping(kept, part.value().place()));
    }

    private static boolean isNaming(Setting test, Predicate<String> wanted) {
        return names(test).map(Named::name).anyMatch(wanted);
    }

    private static Stream<Named<Setting>> section(Setting root) {
        return root.entries().stream().filter(entry -> entry.name().equals("tests"));
    }

    private static Stream<Setting> tests(Setting root) {
        return section(root)
                .flatMap(tests -> tests.value() instanceof Setting.Sequence list ? list.items().stream() : Stream.of());
    }

    private static Stream<Named<Setting>> names(Setting test) {
        return test.entries().stream()
                .filter(part -> PARTS.contains(part.name()))
                .flatMap(part -> part.value().entries().stream());
    }

    private static int lineOf(YamlSpans.Span span, String text) {
        return (int) text.substring(0, span.end()).lines().count();
    }

    /** It may stand between braces, where more needs quotes, so it is written as the item of a list. */
    private static String quotedIfNeeded(String name) {
        String list = YamlText.flow(YamlText.inline(List.of(name))).strip();
        return list.substring(1, list.length() - 1);
    }
}
