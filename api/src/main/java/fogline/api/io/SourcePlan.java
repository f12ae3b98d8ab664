package fogline.api.io;

import fogline.api.data.Field;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/** A checked source. */
public interface SourcePlan extends WarmUp {
    List<Field> fields();

    /** Whether it may never end. */
    boolean isLive();

    Source open(ReadContext context) throws IOException;

    /** The files that it reads, as far as they are there now. No sink may write to them. */
    default List<Path> files() {
        return List.of();
    }

    /** Whether it would read this file, if that were there. No sink may make such a file. */
    default boolean wouldRead(Path file) {
        return false;
    }

    /** How much of an opened source has been read, from 0 to 1; NaN if that cannot be known. Any thread may ask. */
    default double progress() {
        return Double.NaN;
    }

    /** Whether what a checked {@code write} step sends to a broker may come back through this source. */
    default boolean mayReceive(Endpoint written) {
        return false;
    }

    /** As {@link Decoding#warnings}. */
    default List<String> warnings() {
        return List.of();
    }

    /** Whether it can go on from a {@link Piece#position}. If not, the next run of its flow starts afresh. */
    default boolean canResume() {
        return true;
    }

    /** Whether each of its records is meant to start a run of a process, so that its flow keeps a journal. */
    default boolean startsRuns() {
        return false;
    }

    /** Whether a flow that has read it to its end must not start over by itself, as after a schedule's only firing. */
    default boolean isSpentOnce() {
        return false;
    }

    /** The timestamp field that says when a run was due, if this source makes up its records. */
    default OptionalInt startField() {
        return OptionalInt.empty();
    }

    default Repeats repeats() {
        return Repeats.NOTHING;
    }

    /** Whether it may turn out to have several partitions. */
    default boolean isPartitioned() {
        return false;
    }

    /** Throws {@link CannotResume} if this machine lacks the files to go on from a position. It changes nothing. */
    default void requireFiles(byte[] position) throws IOException {}
}
