package fogline.cluster.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Tells a process that has ended from one that is frozen, where both ran under one Linux kernel. */
final class LinuxProcesses {
    private static final int THREADS_FIELD = 17;
    private static final int START_FIELD = 19;
    /** The kernel's boot, the space of process ids and the user: all who share them see the same processes. */
    private static final String VIEW = view();

    private LinuxProcesses() {}

    /** {@code VIEW PID START}, or nothing where that cannot be known. */
    static String self() {
        try {
            String pid = Files.readSymbolicLink(Path.of("/proc/self")).toString();
            boolean sameIds = pid.equals(Long.toString(ProcessHandle.current().pid()));
            return VIEW.isEmpty() || !sameIds ? "" : VIEW + " " + pid + " " + status(pid)[START_FIELD];
        } catch (IOException e) {
            return "";
        }
    }

    /** False if there is any doubt. */
    static boolean hasEnded(String process) {
        String[] parts = process.split(" ", -1);
        if (parts.length != 3 || !self().startsWith(parts[0] + " ")) {
            return false;
        }
        try {
            String[] status = status(parts[1]);
            return !status[START_FIELD].equals(parts[2])
                    || (status[0].equals("Z") && status[THREADS_FIELD].equals("1"));
        } catch (IOException e) {
            return e instanceof NoSuchFileException;
        }
    }

    /** The fields after the program's name, which may hold spaces. */
    private static String[] status(String pid) throws IOException {
        String line = Files.readString(Path.of("/proc", pid, "stat"), StandardCharsets.ISO_8859_1);
        return line.substring(line.lastIndexOf(')') + 2).split(" ", -1);
    }

    private static String view() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/random/boot_id")).strip()
                    + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"))
                    + Files.getAttribute(Path.of("/proc/self/stat"), "unix:uid");
        } catch (IOException | UnsupportedOperationException e) {
            return "";
        }
    }
}
