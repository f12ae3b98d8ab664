package fogline.planner.container;

import java.util.List;

/**
 * All the services of one flow.
 *
 * @param name the flow's, as a label
 * @param via the broker that the micro-flows name by default
 */
record Stack(String name, List<ContainerWorkload> workloads, String via) {
    /** The name of the volume that parts share. */
    static final String SHARED = "shared-files";

    /** Programs hand on files, which no link carries, so the parts that run them need one folder. */
    boolean sharesFiles() {
        return workloads.stream()
                        .filter(each -> each.survey().runsPrograms)
                        .limit(2)
                        .count()
                > 1;
    }

    /** A service's name where other flows have theirs too. */
    String qualified(String service) {
        return name + "-" + service;
    }
}
