package fogline.engine.flow;

import fogline.api.data.Batch;
import fogline.api.option.Setting;
import fogline.api.step.Plan;
import fogline.api.task.Attempt;
import fogline.api.task.Task;
import fogline.api.task.TaskFailure;
import fogline.engine.endpoint.Secrets;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.util.List;

/** A task whose failures do not repeat its step's passwords or variables, as a program or an exception may. */
record DiscreetTask(Task task, Secrets secrets) implements Task {
    /** Any plan that is not pooled is left as it is. */
    static Plan around(Plan plan, Setting written) {
        if (!(plan instanceof Plan.Pooled pooled)) {
            return plan;
        }
        Secrets secrets = Secrets.in(List.of(written));
        return secrets.values().isEmpty()
                ? plan
                : new Plan.Pooled(
                        pooled.schema(),
                        pooled.patience(),
                        () -> new DiscreetTask(pooled.task().get(), secrets));
    }

    @Override
    public Batch attempt(Batch record, Attempt attempt) throws TaskFailure, IOException, InterruptedException {
        try {
            return task.attempt(record, attempt);
        } catch (TaskFailure failure) {
            throw failure.reworded(secrets::conceal);
        } catch (BadValue bad) {
            throw TaskFailure.permanent(secrets.conceal(bad.reason()));
        }
    }

    @Override
    public void close() {
        task.close();
    }
}
