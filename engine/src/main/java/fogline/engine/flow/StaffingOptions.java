package fogline.engine.flow;

import fogline.api.data.Names;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.sizing.Sizer;
import fogline.engine.worker.Staffing;
import java.util.List;
import java.util.OptionalInt;

/** What a step with a pool may carry beside its verb. */
public final class StaffingOptions {
    private static final String AUTO = "auto";
    private static final List<String> RANKS = List.of("low", "normal", "high");

    public static final Option<OptionalInt> WORKERS = Option.withDefault(
            "workers",
            new Shape<>("auto, or whole number", () -> Shapes.SCALAR.schema().get(), StaffingOptions::workers),
            AUTO,
            "The size of its [worker pool](workers.md). An edit takes effect while the flow runs.");

    public static final Option<Integer> PRIORITY = Option.withDefault(
            "priority",
            new Shape<>(
                    "whole number, or low, normal or high",
                    () -> Shapes.SCALAR.schema().get(),
                    StaffingOptions::priority),
            "0",
            "Its pool's rank when workers are scarce: a higher one gets more, and a lower one still gets some. The words"
                    + " stand for -1, 0 and 1.");

    private StaffingOptions() {}

    static Staffing read(Options carried) {
        return new Staffing(carried.get(WORKERS), carried.get(PRIORITY));
    }

    static void warnOfNoPool(WrittenStep step, List<String> warnings) {
        for (Option<?> option : List.of(WORKERS, PRIORITY)) {
            if (step.carried().has(option)) {
                warnings.add(step.carried().place(option) + ": \"" + option.name() + "\" has no effect on step "
                        + step.name() + ", since \"" + step.verb().name()
                        + "\" has no worker pool. It belongs beside call, exec or java.");
            }
        }
    }

    private static OptionalInt workers(Setting setting) {
        Scalar written = Shapes.SCALAR.read(setting);
        String text = Names.fold(written.text());
        if (text.equals(AUTO)) {
            return OptionalInt.empty();
        }
        int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (count < 1 || count > Sizer.MOST_WORKERS) {
            throw written.mistake(written + " is not a number of workers. Write auto, or a whole number from 1 to "
                    + Sizer.MOST_WORKERS + ".");
        }
        return OptionalInt.of(count);
    }

    private static int priority(Setting setting) {
        Scalar written = Shapes.SCALAR.read(setting);
        String text = Names.fold(written.text());
        if (RANKS.contains(text)) {
            return RANKS.indexOf(text) - 1;
        }
        if (!text.matches("[+-]?\\d{1,9}")) {
            throw written.mistake(
                    written + " is not a priority. Write low, normal, high or a whole number: the higher goes first.");
        }
        return Integer.parseInt(text);
    }
}
