package fogline.engine.step.window;

import fogline.api.data.Field;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites a checked window as a partial stage, to run where records arise, and a final stage that merges those. */
public final class TwoStages {
    private final Setting.Mapping written;
    private final Optional<String> obstacle;
    private final List<Field> operands;

    private TwoStages(Setting.Mapping written, Optional<String> obstacle, List<Field> operands) {
        this.written = written;
        this.obstacle = obstacle;
        this.operands = operands;
    }

    /**
     * Looks at one window.
     *
     * @param written what stands after {@code window:}
     * @param checked the step's input
     */
    public static TwoStages of(Setting written, Input checked) {
        Mistakes mistakes = new Mistakes();
        Input input = new Input("window", checked.name(), checked.schema(), checked.isLive(), mistakes);
        Options options = new WindowStep().declaration().read(written, mistakes);
        WindowPlanner planner = new WindowPlanner(options, "window", input);
        WindowPlan plan = planner.plan();
        mistakes.throwIfAny();
        List<Field> operands = IntStream.range(0, input.schema().size())
                .filter(input::uses)
                .mapToObj(input.schema()::field)
                .filter(field -> !plan.keys().fields().contains(field))
                .toList();
        Optional<String> obstacle =
                plan.stage() == null ? planner.obstacle(plan.aggregation()) : Optional.of("it is one stage already");
        return new TwoStages(Shapes.mapping(written), obstacle, operands);
    }

    /** Why the window cannot work in two stages, as a clause. The other methods are for windows that can. */
    public Optional<String> obstacle() {
        return obstacle;
    }

    /** The options of the first stage. */
    public Setting partial() {
        return with(List.of(entry(WindowOptions.STAGE.name(), text("partial"))));
    }

    /** The options of the second stage. */
    public Setting last() {
        List<Named<Setting>> added = new ArrayList<>(List.of(entry(WindowOptions.STAGE.name(), text("final"))));
        if (!operands.isEmpty()) {
            List<Named<Setting>> types = operands.stream()
                    .map(field -> entry(field.name(), text(field.type().toString())))
                    .toList();
            added.add(entry(WindowOptions.FIELDS.name(), new Setting.Mapping(types, written.place())));
        }
        return with(added);
    }

    private Setting with(List<Named<Setting>> first) {
        return new Setting.Mapping(
                Stream.concat(first.stream(), written.entries().stream()).toList(), written.place());
    }

    private Named<Setting> entry(String key, Setting value) {
        return new Named<>(text(key), value);
    }

    private Scalar text(String text) {
        return new Scalar(text, text.replace("${", "$${"), true, Path.of(""), written.place());
    }
}
