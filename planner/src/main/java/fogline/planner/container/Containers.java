package fogline.planner.container;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The files that run each micro-flow of a flow as a service.
 *
 * @param files each one's name and text. No name ends in {@code .yaml}, so none is that of a micro-flow
 * @param notices what the user must still see to
 */
public record Containers(Map<String, String> files, List<String> notices) {
    /** The folder, beside these files, from which the image takes Fogline's jars and {@code java.options}. */
    public static final String PROGRAM = "fogline-lib";

    /**
     * Plans the services.
     *
     * @param via the broker that the micro-flows name by default, as {@code HOST:PORT}
     * @param out the folder of the micro-flows
     */
    public static Containers of(String flow, List<Service> services, String via, Path out) {
        DnsLabels labels = new DnsLabels(Broker.NAME, Stack.SHARED);
        List<ContainerWorkload> workloads = services.stream()
                .map(service -> ContainerWorkload.of(labels.next(service.part()), service, via, out))
                .toList();
        Stack stack = new Stack(new DnsLabels().next(flow), workloads, via);
        Map<String, String> files = new LinkedHashMap<>(
                Image.files(services, workloads.stream().anyMatch(workload -> workload.survey().needsCompiler)));
        files.put("compose.yml", Compose.of(stack));
        files.put("kubernetes.yml", Kubernetes.of(stack));
        return new Containers(
                files, workloads.stream().flatMap(ContainerWorkload::notices).toList());
    }
}
