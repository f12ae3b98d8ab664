package fogline.engine.step.combine;

import fogline.api.data.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Batches that wait their turn: the first of them in memory, the rest on disk. */
final class Backlog {
    private final Scratch scratch;
    private final List<Batch> inMemory = new ArrayList<>();
    private long bytes;
    private @Nullable SpillFile onDisk;

    Backlog(Scratch scratch) {
        this.scratch = scratch;
    }

    void add(Batch batch) {
        bytes += Scratch.cost(batch);
        if (bytes <= scratch.memoryBytes()) {
            inMemory.add(batch);
            return;
        }
        if (onDisk == null) {
            onDisk = new SpillFile(scratch.folder());
        }
        onDisk.add(batch);
    }

    void forEach(Consumer<Batch> action) {
        inMemory.forEach(action);
        for (int i = 0; onDisk != null && i < onDisk.size(); i++) {
            action.accept(onDisk.get(i));
        }
    }

    void clear() {
        inMemory.clear();
        bytes = 0;
        if (onDisk != null) {
            onDisk.close();
            onDisk = null;
        }
    }
}
