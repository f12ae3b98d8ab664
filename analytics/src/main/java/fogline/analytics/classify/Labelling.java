package fogline.analytics.classify;

import fogline.analytics.model.Classifier;
import fogline.analytics.model.TextModel;
import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Schema;
import fogline.api.step.FieldRef;
import fogline.api.step.Output;
import fogline.api.step.Transform;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;

/** Applies a model to a field, and adds fields that are made from its verdicts. */
public final class Labelling implements Transform {
    private final Schema schema;
    private final FieldRef text;
    private final TextModel model;
    private final List<Path> files;
    private final Function<Verdicts, List<Column>> added;
    private final Deque<Classifier> idle = new ConcurrentLinkedDeque<>();

    /** The {@code files} are the model's, unless it is built in. */
    public Labelling(
            Schema schema, FieldRef text, TextModel model, List<Path> files, Function<Verdicts, List<Column>> added) {
        this.schema = schema;
        this.text = text;
        this.model = model;
        this.files = files;
        this.added = added;
    }

    @Override
    public void process(Batch batch, Output output) {
        Classifier used = idle.poll();
        Classifier classifier = used == null ? model.classifier() : used;
        Verdicts verdicts = Verdicts.of(classifier, text.in(batch));
        idle.push(classifier);
        Column[] columns = Arrays.copyOf(batch.columns(), schema.size());
        int next = batch.schema().size();
        for (Column column : added.apply(verdicts)) {
            columns[next++] = column;
        }
        output.emit(batch.withColumns(schema, columns));
    }

    @Override
    public List<Path> files() {
        return files;
    }
}
