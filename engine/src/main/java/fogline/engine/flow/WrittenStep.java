package fogline.engine.flow;

import fogline.api.data.Names;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.endpoint.Reading;
import fogline.engine.schedule.Scheduling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A step as the file has it.
 *
 * @param from the names of its inputs; empty for the step above
 * @param at its sites; empty for any
 * @param carried all that stands beside its verb
 */
public record WrittenStep(
        Scalar name, Named<Setting> verb, Optional<List<Scalar>> from, List<Scalar> at, Options carried) {
    private static final Option<List<Scalar>> FROM = Option.optional(
            "from",
            Shapes.listOf(Shapes.SCALAR.named("step")).where(list -> !list.isEmpty(), "name at least one step."),
            "Its input, or several, which are merged unless the step tells them apart. By default, the step above. `STEP.branch` is a branch of a `route`.");

    public static final Declaration DECLARATION = Declaration.of(
                    "step", "A step has a name and one verb. Beside the verb it may carry these.")
            .takes(
                    FROM,
                    Option.optional(
                            "part",
                            Shapes.TEXT,
                            "Its micro-flow. A run in one process runs every step, once, whatever this, `at` and `copies` say."),
                    Siting.AT,
                    Siting.COPIES,
                    StaffingOptions.WORKERS,
                    StaffingOptions.PRIORITY);

    /** The verb among all that stands under the name of a checked step. */
    public static Named<Setting> verbOf(Setting.Mapping step) {
        return findVerb(step).orElseThrow();
    }

    /** The same for a step that may have none. */
    public static Optional<Named<Setting>> findVerb(Setting.Mapping step) {
        return step.entries().stream()
                .filter(entry -> DECLARATION.options().stream()
                        .noneMatch(carried -> carried.name().equals(entry.name())))
                .findFirst();
    }

    boolean isSource() {
        return isSource(verb.name());
    }

    public static boolean isSource(String verb) {
        return verb.equals(Reading.DECLARATION.name()) || verb.equals(Scheduling.DECLARATION.name());
    }

    static WrittenStep read(Named<Setting> entry, List<String> verbs, Mistakes mistakes) {
        List<String> carried = DECLARATION.options().stream().map(Option::name).toList();
        List<Named<Setting>> found = new ArrayList<>();
        List<Named<Setting>> others = new ArrayList<>();
        List<Named<Setting>> unknown = new ArrayList<>();
        if (entry.value() instanceof Setting.Mapping map) {
            map.entries()
                    .forEach(each -> (verbs.contains(each.name())
                                    ? found
                                    : carried.contains(each.name()) ? others : unknown)
                            .add(each));
        }
        Options options =
                DECLARATION.read(new Setting.Mapping(others, entry.value().place()), mistakes);
        List<String> keys = Stream.concat(verbs.stream(), carried.stream()).toList();
        for (Named<Setting> each : unknown) {
            String hint = found.isEmpty() || Names.nearest(each.name(), carried).isPresent()
                    ? Names.hint(each.name(), keys)
                    : "If it is an option of \"" + found.get(0).name() + "\", indent it below that.";
            mistakes.add(
                    each.key().place(), "step " + entry.key() + " has the unknown key " + each.key() + ". " + hint);
        }
        if (found.size() > 1) {
            throw found.get(1)
                    .key()
                    .mistake("step " + entry.key() + " already has the verb "
                            + found.get(0).key() + ". Give " + found.get(1).key() + " a step of its own.");
        }
        if (found.isEmpty()) {
            throw unknown.isEmpty()
                    ? entry.key()
                            .mistake("step " + entry.key() + " needs a verb below its name. Choose from: "
                                    + String.join(", ", verbs) + ".")
                    : FlowException.alreadyReported();
        }
        return new WrittenStep(
                entry.key(),
                found.get(0),
                options.find(FROM),
                mistakes.attempt(() -> options.find(Siting.AT).orElse(List.of()))
                        .orElse(List.of()),
                options);
    }
}
