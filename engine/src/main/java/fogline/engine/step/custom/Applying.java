package fogline.engine.step.custom;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.function.RecordFunction;
import fogline.api.function.Row;
import fogline.api.function.Setup;
import fogline.api.task.Attempt;
import fogline.api.task.Task;
import fogline.api.task.TaskFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A user's function as the task of a pool. */
final class Applying implements Task {
    private final UserClass code;
    private final RecordFunction function;
    private final FieldPositions positions;

    private Applying(UserClass code, RecordFunction function, FieldPositions positions) {
        this.code = code;
        this.function = function;
        this.positions = positions;
    }

    static Applying open(UserClass code, Setup setup, FieldPositions positions) {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(code.loader());
        try {
            RecordFunction function = code.create(RecordFunction.class);
            function.declare(setup);
            function.open();
            return new Applying(code, function, positions);
        } catch (Exception | LinkageError | AssertionError e) {
            throw ending(code, e);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Override
    public Batch attempt(Batch record, Attempt attempt) throws TaskFailure, IOException, InterruptedException {
        // Libraries find their own parts through this. The thread belongs to this step's pool.
        Thread.currentThread().setContextClassLoader(code.loader());
        try {
            return toBatch(function.apply(new EditedRow(positions, record, attempt)));
        } catch (TaskFailure | InterruptedException e) {
            throw e;
        } catch (LinkageError e) {
            throw requireNonNull(ending(code, e).getCause());
        } catch (Exception | AssertionError | StackOverflowError e) {
            throw TaskFailure.passing(code.describe(e)).by(code.toString());
        }
    }

    @Override
    public void close() {
        try {
            function.close();
        } catch (Exception e) {
            throw ending(code, e);
        }
    }

    private Batch toBatch(@Nullable List<? extends @Nullable Row> rows) throws TaskFailure {
        if (rows == null) {
            throw TaskFailure.permanent("gave null; to drop a record, return List.of()")
                    .by(code.toString());
        }
        if (rows.size() == 1) {
            return edited(rows.get(0)).toBatch();
        }
        BatchBuilder all = new BatchBuilder(positions.output());
        for (Row row : rows) {
            all.addRow(edited(row).toBatch(), 0);
        }
        return all.build();
    }

    private EditedRow edited(@Nullable Row row) throws TaskFailure {
        if (row instanceof EditedRow edited) {
            return edited;
        }
        throw TaskFailure.permanent("gave a record that was not made from its input")
                .by(code.toString());
    }

    private static UncheckedIOException ending(UserClass code, Throwable cause) {
        String message = code + " " + code.describe(cause);
        return new UncheckedIOException(message, new IOException(message, cause));
    }
}
