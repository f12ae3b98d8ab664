package fogline.cluster.draft;

import fogline.api.option.Setting;
import fogline.cluster.message.Refused;
import fogline.cluster.view.Graphs;
import fogline.cluster.view.StepOutline;
import fogline.engine.flow.InputName;
import fogline.engine.yaml.YamlSpans;
import fogline.planner.yaml.YamlText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changes a step in a flow's text. Only the lines of that step, and of those whose input changes with it, are written anew. */
final class StepEdits {
    private final String text;
    private final List<String> lines;
    private final String lineEnd;
    private final Setting root;
    private final List<StepOutline> steps;
    private final Verbs verbs;

    StepEdits(String text, Setting root, Verbs verbs) {
        this.text = text;
        this.lines = text.lines().toList();
        this.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        this.root = root;
        this.steps = StepOutline.in(root);
        this.verbs = verbs;
        if (steps.isEmpty() || steps.stream().anyMatch(step -> !margin(step).isBlank())) {
            throw Refused.invalid(
                    "a form can change a flow only if each step starts a line of its own, under \"steps\"");
        }
    }

    String applied(Draft.Edit edit) {
        List<String> names = steps.stream().map(step -> step.name().text()).toList();
        boolean removes = edit.action() == Draft.Action.REMOVE;
        int edited = edit.step().isEmpty() && !removes ? steps.size() : names.indexOf(edit.step());
        if (edited < 0) {
            throw Refused.invalid("the flow has no step \"" + edit.step() + "\"");
        } else if (!removes
                && (edit.name().isBlank()
                        || (names.contains(edit.name()) && !edit.name().equals(edit.step())))) {
            throw Refused.invalid("the step needs a name that no other has");
        }
        Set<String> known = Set.copyOf(names);
        List<String> around = removes
                ? lines
                : TestedNames.replaced(
                                text,
                                root,
                                name -> renamed(name, edited, edit, known)
                                        .findFirst()
                                        .orElseThrow())
                        .lines()
                        .toList();
        List<String> out = new ArrayList<>(around.subList(0, start(0)));
        String above = "";
        for (int index = 0; index < steps.size(); index++) {
            List<String> own = lines.subList(start(index), end(index));
            if (index != edited) {
                List<String> before = Graphs.inputs(steps, index);
                List<String> after = before.stream()
                        .flatMap(input -> renamed(input, edited, edit, known))
                        .distinct()
                        .toList();
                // One whose only source is gone keeps that name as a mistake, and does not slip to the step above.
                after = after.isEmpty() ? before : after;
                boolean follows = steps.get(index).beside("from").isEmpty()
                        ? after.isEmpty() || after.equals(List.of(above))
                        : after.equals(before);
                out.addAll(follows ? own : written(names.get(index), after, above, bodyOf(steps.get(index)), own));
                above = names.get(index);
            } else if (!removes) {
                out.addAll(written(edit.name(), edit.from(), above, bodyOf(edit, Optional.of(steps.get(index))), own));
                above = edit.name();
            }
            out.addAll(index + 1 < steps.size() ? lines.subList(end(index), start(index + 1)) : List.of());
        }
        if (edited == steps.size()) {
            out.addAll(written(edit.name(), edit.from(), above, bodyOf(edit, Optional.empty()), List.of()));
        }
        out.addAll(around.subList(end(steps.size() - 1), around.size()));
        if (removes) {
            removeFromTests(name -> belongsTo(edit.step(), name, known), out);
        }
        return String.join(lineEnd, out) + lineEnd;
    }

    /** Writes the tests anew, if they name what has gone. In {@code out}, only the steps differ from the text. */
    private void removeFromTests(Predicate<String> gone, List<String> out) {
        TestedNames.keyIfNaming(root, gone).ifPresent(key -> {
            int start = key.place().line() - 1;
            int shift = start > start(0) ? out.size() - lines.size() : 0;
            List<String> own = out.subList(start + shift, endOfContent(start, nextSection(start)) + shift);
            List<Setting> kept = TestedNames.without(root, gone);
            List<String> written = rewritten(
                    kept.isEmpty() ? "" : YamlText.flow(Map.of(key.text(), kept)),
                    lines.get(start).replaceFirst("\\S.*", ""),
                    own);
            own.clear();
            own.addAll(written);
        });
    }

    /** Whether a name is that of the step, or of one of its branches. */
    private static boolean belongsTo(String step, String name, Set<String> names) {
        return InputName.resolve(name, names)
                .filter(input -> input.step().equals(step))
                .isPresent();
    }

    /** What takes the place of an input once the edit is made. */
    private Stream<String> renamed(String input, int edited, Draft.Edit edit, Set<String> names) {
        if (!belongsTo(edit.step(), input, names)) {
            return Stream.of(input);
        }
        return edit.action() == Draft.Action.REMOVE
                ? Graphs.inputs(steps, edited).stream()
                : Stream.of(edit.name() + input.substring(edit.step().length()));
    }

    private Map<String, Object> bodyOf(Draft.Edit edit, Optional<StepOutline> before) {
        Verbs.Verb verb =
                verbs.find(edit.verb()).orElseThrow(() -> Refused.invalid("there is no verb \"" + edit.verb() + "\""));
        Map<String, Setting> settings = before.filter(step -> step.verbName().equals(edit.verb()))
                .map(step -> StepForm.settings(step, verbs.declaration(verb)))
                .orElse(Map.of());
        return StepForm.body(edit.values(), settings, verb, verbs.declaration(verb));
    }

    private static Map<String, Object> bodyOf(StepOutline step) {
        Map<String, Object> body = new LinkedHashMap<>();
        step.body().entries().forEach(entry -> body.put(entry.name(), entry.value()));
        body.remove("from");
        return body;
    }

    private List<String> written(
            String name, List<String> from, String above, Map<String, Object> body, List<String> before) {
        Map<String, Object> whole = from.isEmpty() || from.equals(List.of(above))
                ? YamlText.map()
                : YamlText.map("from", from.size() == 1 ? from.get(0) : from);
        whole.putAll(body);
        return rewritten(YamlText.flow(Map.of(name, whole)), margin(steps.get(0)), before);
    }

    /** The comments that were in it go above it. */
    private static List<String> rewritten(String yaml, String margin, List<String> before) {
        return Stream.concat(YamlSpans.comments(String.join("\n", before)).stream(), yaml.lines())
                .map(line -> line.isEmpty() ? line : margin + line)
                .toList();
    }

    private int start(int index) {
        return steps.get(index).name().place().line() - 1;
    }

    private int end(int index) {
        return endOfContent(start(index), index + 1 < steps.size() ? start(index + 1) : nextSection(start(index)));
    }

    private int nextSection(int after) {
        return root.entries().stream()
                .mapToInt(entry -> entry.key().place().line() - 1)
                .filter(line -> line > after)
                .min()
                .orElse(lines.size());
    }

    /** The blank lines and comments at its end belong to what follows. */
    private int endOfContent(int start, int next) {
        int end = next;
        while (end > start + 1 && lines.get(end - 1).matches("\\s*(#.*)?")) {
            end--;
        }
        return end;
    }

    private String margin(StepOutline step) {
        String line = lines.get(step.name().place().line() - 1);
        return line.substring(0, Math.min(line.length(), step.name().place().column() - 1))
                .replaceFirst("[\"']$", "");
    }
}
