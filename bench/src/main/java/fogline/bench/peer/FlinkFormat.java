package fogline.bench.peer;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.reader.StreamFormat;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Lets Flink's file source read events, one {@link Slice} to a subtask. */
record FlinkFormat(Task task) implements StreamFormat<Event> {
    static FileSource<Event> source(Task task) {
        Path file = Path.fromLocalFile(new File(task.input()));
        return FileSource.forRecordStreamFormat(new FlinkFormat(task), file)
                .setFileEnumerator(() -> (files, wanted) -> splits(task, file))
                .build();
    }

    private static List<FileSourceSplit> splits(Task task, Path file) throws IOException {
        long size = new File(task.input()).length();
        List<FileSourceSplit> splits = new ArrayList<>();
        for (int index = 0; index < task.parallelism(); index++) {
            Slice slice = Slice.of(task, index, task.parallelism());
            splits.add(new FileSourceSplit("slice-" + index, file, slice.start(), slice.length(), 0, size));
        }
        return splits;
    }

    @Override
    public Reader<Event> createReader(Configuration config, FSDataInputStream file, long size, long end)
            throws IOException {
        EventReader events = EventReader.of(task, new Slice(file.getPos(), end - file.getPos()).within(file));
        return new Reader<>() {
            @Override
            public @Nullable Event read() {
                return events.next();
            }

            @Override
            public void close() throws IOException {
                events.close();
            }
        };
    }

    @Override
    public Reader<Event> restoreReader(Configuration config, FSDataInputStream file, long offset, long size, long end) {
        throw new UnsupportedOperationException("this job takes no checkpoints");
    }

    @Override
    public boolean isSplittable() {
        return true;
    }

    @Override
    public TypeInformation<Event> getProducedType() {
        return Types.POJO(Event.class);
    }
}
