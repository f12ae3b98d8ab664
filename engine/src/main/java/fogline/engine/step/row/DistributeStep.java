package fogline.engine.step.row;

import com.google.auto.service.AutoService;
import fogline.api.data.Batch;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Lineage;
import fogline.api.step.Output;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.state.KeyGroups;
import fogline.engine.state.Keys;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Shares records among numbered branches, so that those of one key all take the same one. */
@AutoService(StepType.class)
public final class DistributeStep implements StepType {
    private static final Option<List<Scalar>> BY = Option.required(
            "by",
            Shapes.listOf(Shapes.FIELD).where(fields -> !fields.isEmpty(), "name at least one field."),
            "The fields that make up the key. NULL is a value like any other.");

    private static final Option<Long> OVER = Option.required(
            "over",
            Quantities.COUNT.where(
                    count -> count <= KeyGroups.COUNT, "there can be at most " + KeyGroups.COUNT + " branches."),
            "How many branches there are, up to " + KeyGroups.COUNT + ".");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "distribute",
                        "Shares records among the branches `STEP.1`, `STEP.2` and so on, by a hash of their key. A key"
                                + " takes the same branch in every process and release, so that several senders can"
                                + " feed the copies of a step that has state.")
                .withExample("distribute: {by: [device], over: 3}")
                .takes(BY, OVER);
    }

    @Override
    public Purity purity() {
        return Purity.RECORDS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.ALL_FIELDS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Keys keys = new Keys(Keys.distinctFields(options.get(BY), context.input()));
        int count = options.get(OVER).intValue();
        return new Plan.Stateless(
                context.input().schema(),
                IntStream.rangeClosed(1, count).mapToObj(String::valueOf).toList(),
                (batch, output) -> distribute(keys, count, batch, output));
    }

    private static void distribute(Keys keys, int count, Batch batch, Output output) {
        int[] groups = KeyGroups.of(batch, keys.positions());
        // A lone NULL has bytes that depend on its type, and one sender may know a type that another does not.
        boolean[] lacksKey = keys.size() == 1 ? keys.refs().get(0).in(batch).nulls() : null;
        IntArrayList[] rows = new IntArrayList[count];
        Arrays.setAll(rows, branch -> new IntArrayList(0));
        for (int row = 0; row < groups.length; row++) {
            rows[lacksKey != null && lacksKey[row] ? 0 : groups[row] % count].add(row);
        }
        for (int branch = 0; branch < count; branch++) {
            if (!rows[branch].isEmpty()) {
                output.emit(branch, batch.take(rows[branch].elements(), rows[branch].size()));
            }
        }
    }
}
