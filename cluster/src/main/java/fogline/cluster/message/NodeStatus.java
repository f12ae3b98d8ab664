package fogline.cluster.message;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node of a site.
 *
 * @param address where other nodes reach it, and its name
 * @param api the URL of its API
 * @param oldest whether it is the one that starts and stops jobs
 * @param load empty if it does not answer
 * @param homeOf the flows whose state folder it has
 */
public record NodeStatus(String address, String api, boolean oldest, Optional<Load> load, List<String> homeOf) {
    /**
     * What a node uses. Memory is in bytes, and a container's limits count as the machine's.
     *
     * @param cpu its own share of all cores, from 0 to 1
     * @param machineCpu that of all processes
     */
    public record Load(int cores, double cpu, double machineCpu, long heapUsed, long heapLimit, long machineMemory) {
        private static final long SHORTEST_NANOS = 900_000_000;
        private static @Nullable Load latest;
        private static long measuredAt;

        /** Java measures since the call before, so two calls close together would make the second mere noise. */
        public static synchronized Load here() {
            long now = System.nanoTime();
            if (latest == null || now - measuredAt > SHORTEST_NANOS) {
                latest = measure();
                measuredAt = now;
            }
            return latest;
        }

        private static Load measure() {
            var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
            Runtime runtime = Runtime.getRuntime();
            return new Load(
                    runtime.availableProcessors(),
                    share(system.getProcessCpuLoad()),
                    share(system.getCpuLoad()),
                    runtime.totalMemory() - runtime.freeMemory(),
                    runtime.maxMemory(),
                    system.getTotalMemorySize());
        }

        /** Java gives a negative number, or none, until it has two samples. */
        private static double share(double measured) {
            return measured > 0 ? Math.round(measured * 1000) / 1000.0 : 0;
        }
    }
}
