package fogline.engine.step.exec;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.Schema;
import fogline.api.task.Attempt;
import fogline.api.task.Task;
import fogline.api.task.TaskFailure;
import java.io.IOException;
import java.util.Arrays;

/**
 * The work of {@link Exec}.
 *
 * @param stdoutField where the schema holds what the program printed
 */
record Executing(Schema schema, int stdoutField, Command command, int mostOutput) implements Task {
    @Override
    public Batch attempt(Batch record, Attempt attempt) throws TaskFailure, IOException, InterruptedException {
        ProcessBuilder builder = command.prepare(record, 0);
        builder.environment().put("FOGLINE_RECORD_ID", attempt.id());
        builder.environment().put("FOGLINE_ATTEMPT", Integer.toString(attempt.number()));
        Child child = Child.start(builder, mostOutput);
        try {
            attempt.runsIn(child.handle());
            return withStdout(record, child.await());
        } catch (TaskFailure failure) {
            throw failure.by(command.name());
        } finally {
            child.kill();
        }
    }

    private Batch withStdout(Batch record, String printed) {
        BytesColumn.Builder stdout = new BytesColumn.Builder(1);
        int lineBreak = printed.endsWith("\r\n") ? 2 : printed.endsWith("\n") ? 1 : 0;
        stdout.add(printed.substring(0, printed.length() - lineBreak));
        Column[] columns = Arrays.copyOf(record.columns(), schema.size());
        columns[stdoutField] = stdout.build();
        return record.withColumns(schema, columns);
    }
}
