package fogline.bench.engine;

import java.io.IOException;
import java.util.List;

/** A program that does a job as one process. */
public interface Engine {
    /** Its heading in tables and, in any letter case, its name on the command line. */
    String label();

    /** The command that is timed. */
    List<String> command(Job job);

    /** The command of an untimed first run, which may build what later runs of this workload and format use. */
    default List<String> warmUp(Job job) {
        return command(job);
    }

    /** Untimed work before each run, once the input file is there. */
    default void prepare(Job job) throws IOException, InterruptedException {}

    /** Untimed work after each run, which leaves its rows in the job's output folder. */
    default void collect(Job job) throws IOException {}
}
