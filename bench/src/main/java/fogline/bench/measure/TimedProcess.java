package fogline.bench.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a command under GNU time, which learns its peak resident memory from the kernel once it has ended. */
public final class TimedProcess {
    private static final int DONE_WITH_REJECTS = 3;

    private TimedProcess() {}

    public static Sample run(List<String> command, Path scratch) throws IOException, InterruptedException {
        Path peak = scratch.resolve("peak.txt");
        Path log = scratch.resolve("log.txt");
        List<String> timed = new ArrayList<>(List.of("time", "--format=%M", "--output=" + peak));
        timed.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(timed)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());

        long start = System.nanoTime();
        int status = builder.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;

        if (status != 0 && status != DONE_WITH_REJECTS) {
            throw new BenchFailure("this ended with status " + status + ": " + String.join(" ", command) + "\n"
                    + Files.readString(log).strip());
        }
        return new Sample(
                seconds, Long.parseLong(Files.readString(peak).strip().replaceFirst("(?s).*\n", "")) / 1024.0);
    }
}
