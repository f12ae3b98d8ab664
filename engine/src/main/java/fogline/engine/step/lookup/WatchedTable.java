package fogline.engine.step.lookup;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Schema;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.api.step.Holder;
import fogline.api.step.Output;
import fogline.engine.file.FileErrors;
import fogline.engine.file.FileStamp;
import fogline.engine.state.Keys;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that is read again when its files have changed. If that fails, the earlier one stays in use. */
final class WatchedTable implements Holder {
    /** How often the files are looked at, and how long a change must rest, so that half a file is not taken for all. */
    private static final long SETTLE_MILLIS = 200;

    private final SourcePlan plan;
    private final Keys keys;

    /** The parts of a table that is being read, where the host can weigh them. They stay if the heap is too small for it. */
    private final List<Object> growing = new ArrayList<>();

    private @Nullable OutOfMemoryError tooLarge;
    private @Nullable LookupTable table;
    private List<String> stamps = List.of();
    private long checkedAt;

    WatchedTable(SourcePlan plan, Keys keys) {
        this.plan = plan;
        this.keys = keys;
    }

    @Override
    public String howToHoldLess() {
        return "Its table is all in memory, and twice while it is read again. Declare fewer \"fields\", or put it in a database and use \"query\".";
    }

    synchronized LookupTable current(Output rejects) {
        if (tooLarge != null) {
            // The step's other threads would each fill the heap again.
            throw tooLarge;
        }
        long now = System.currentTimeMillis();
        if (table == null || Math.abs(now - checkedAt) >= SETTLE_MILLIS) {
            checkedAt = now;
            refresh(now, rejects);
        }
        return requireNonNull(table);
    }

    private void refresh(long now, Output rejects) {
        Schema schema = new Schema(plan.fields(), null);
        BitSet all = new BitSet();
        all.set(0, schema.size());
        List<String> before = stamps;
        List<String> found = List.of();
        try (Source source = plan.open(new ReadContext(schema, all))) {
            found = plan.files().stream()
                    .map(file -> file + " " + FileStamp.of(file))
                    .toList();
            boolean settled = plan.files().stream()
                    .allMatch(file -> Math.abs(now - file.toFile().lastModified()) >= SETTLE_MILLIS);
            if (table == null || (settled && !found.equals(before))) {
                table = LookupTable.load(source, schema, keys, rejects, growing);
                stamps = found;
            }
        } catch (IOException e) {
            if (table == null) {
                throw new UncheckedIOException(e);
            }
            stamps = found;
            if (!found.equals(before)) {
                rejects.reject("the table", new byte[0], "the earlier table stays in use: " + FileErrors.describe(e));
            }
        } catch (OutOfMemoryError e) {
            tooLarge = e;
            throw e;
        } finally {
            if (tooLarge == null) {
                growing.clear();
            }
        }
    }
}
