package fogline.analytics.sentiment;

import fogline.analytics.text.Markup;
import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.option.Mistakes;
import fogline.api.option.Scalar;
import fogline.api.step.FieldRef;
import fogline.api.step.Plan;
import fogline.api.task.Attempt;
import fogline.api.task.Patience;
import fogline.api.task.Task;
import fogline.engine.endpoint.PlugIns;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;

/** The work of {@code sentiment} with a {@link NamedModel}: one post at a time, on a pool of workers. */
record SlowScoring(Schema schema, FieldRef text, NamedModel.Scorer scorer) implements Task {
    /** A model bounds its own time. A time-out would make the result depend on the machine's load. */
    private static final Patience PATIENCE = new Patience(Patience.FOREVER, 0);

    /** The schema is the input's, with the level and its score at the end. */
    static Plan plan(Scalar name, FieldRef text, Schema schema, Mistakes mistakes) {
        Optional<NamedModel> model = PlugIns.of(NamedModel.class).stream()
                .filter(each -> each.name().equalsIgnoreCase(name.text()))
                .findFirst();
        if (model.isEmpty()) {
            mistakes.add(
                    name.place(),
                    "CoreNLP is a plug-in, which is not installed here. To add it, run corenlp/install in Fogline's"
                            + " folder. Without \"model\", the built-in model is used.");
        }
        return new Plan.Pooled(schema, PATIENCE, () -> {
            try {
                return new SlowScoring(schema, text, model.orElseThrow().load());
            } catch (IOException e) {
                throw new UncheckedIOException(e.getMessage(), e);
            }
        });
    }

    @Override
    public Batch attempt(Batch record, Attempt attempt) throws InterruptedException {
        BytesColumn.Builder name = new BytesColumn.Builder(1);
        LongColumn.Builder score = new LongColumn.Builder(1);
        String post =
                record.column(text.index()) instanceof BytesColumn posts && !posts.isNull(0) ? posts.string(0) : "";
        if (Markup.plain(post).isBlank()) {
            name.addNull();
            score.addNull();
        } else {
            Level level = scorer.levelOf(post);
            name.add(level.label());
            score.add(level.ordinal());
        }
        Column[] columns = Arrays.copyOf(record.columns(), schema.size());
        columns[columns.length - 2] = name.build();
        columns[columns.length - 1] = score.build();
        return record.withColumns(schema, columns);
    }
}
