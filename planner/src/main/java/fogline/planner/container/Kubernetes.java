package fogline.planner.container;

import static fogline.planner.yaml.YamlText.inline;
import static fogline.planner.yaml.YamlText.map;

import fogline.engine.endpoint.LocalAddress;
import fogline.planner.split.Via;
import fogline.planner.yaml.YamlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the manifests: a claim for each part, and a Job if it ends or a StatefulSet if it does not. */
final class Kubernetes {
    private static final String HEADER = """
            Runs each micro-flow in a cluster.
              1. docker build -t %1$s .
                 Load that image into the cluster, or push it and put its name below.
              2. kubectl create secret generic %2$s --from-literal=NAME=VALUE ...
                 This gives the flow's variables their values. It may be left out if all have defaults.
              3. kubectl apply -f kubernetes.yml""";

    /** The status with which Fogline refuses a flow. Trying again would not help. */
    private static final int INVALID = 2;

    private final Stack stack;
    private final List<Object> documents = new ArrayList<>();

    private Kubernetes(Stack stack) {
        this.stack = stack;
    }

    static String of(Stack stack) {
        Kubernetes manifests = new Kubernetes(stack);
        manifests.addAll();
        return manifests.documents.stream().map(YamlText::of).collect(Collectors.joining("---\n"));
    }

    private void addAll() {
        // No pod can reach a loopback address of the machine that made the split.
        boolean needsBroker = LocalAddress.isIn(stack.via());
        String broker = needsBroker ? stack.qualified(Broker.NAME) + ":" + Broker.PORT : stack.via();
        Map<String, Object> brokers = map(Via.KAFKA_VARIABLE, broker);
        stack.workloads().stream()
                .flatMap(workload -> workload.brokerVariables().stream())
                .forEach(variable -> brokers.put(variable.name(), broker));
        documents.add(YamlText.commented(
                HEADER.formatted(Pods.image(stack), stack.name()),
                map("apiVersion", "v1", "kind", "ConfigMap", "metadata", map("name", stack.name()), "data", brokers)));
        if (needsBroker) {
            addClaim(Broker.NAME, "ReadWriteOnce");
            addService(Broker.NAME, List.of(Broker.PORT));
            addStatefulSet(Broker.NAME, Pods.broker(stack));
        }
        if (stack.sharesFiles()) {
            addClaim(Stack.SHARED, "ReadWriteMany");
        }
        stack.workloads().forEach(this::add);
    }

    private void add(ContainerWorkload workload) {
        String name = workload.name();
        addClaim(name, "ReadWriteOnce");
        List<Integer> ports = Pods.ports(workload);
        if (!ports.isEmpty()) {
            addService(name, ports);
        }
        Map<String, Object> pod = Pods.of(workload, stack);
        if (workload.service().live()) {
            addStatefulSet(name, pod);
            return;
        }
        pod.put("restartPolicy", "Never");
        List<Object> rules = List.of(
                inline(map(
                        "action",
                        "Ignore",
                        "onPodConditions",
                        List.of(map("type", "DisruptionTarget", "status", "True")))),
                inline(map("action", "FailJob", "onExitCodes", map("operator", "In", "values", List.of(INVALID)))));
        add(
                "batch/v1",
                "Job",
                name,
                map("backoffLimit", 10, "podFailurePolicy", map("rules", rules), "template", template(name, pod)));
    }

    /** Unlike a Deployment, it never has two pods on one state. */
    private void addStatefulSet(String name, Map<String, Object> pod) {
        add(
                "apps/v1",
                "StatefulSet",
                name,
                map(
                        "serviceName", stack.qualified(name),
                        "replicas", 1,
                        "selector", map("matchLabels", labels(name)),
                        "template", template(name, pod)));
    }

    private void addClaim(String name, String access) {
        add(
                "v1",
                "PersistentVolumeClaim",
                name,
                map("accessModes", List.of(access), "resources", inline(map("requests", map("storage", "10Gi")))));
    }

    private void addService(String name, List<Integer> ports) {
        List<Object> named = ports.stream()
                .map(port -> inline(map("name", "port-" + port, "port", port)))
                .toList();
        add("v1", "Service", name, map("type", "ClusterIP", "selector", labels(name), "ports", named));
    }

    private void add(String version, String kind, String name, Object spec) {
        Object metadata = map("name", stack.qualified(name), "labels", labels(name));
        documents.add(map("apiVersion", version, "kind", kind, "metadata", metadata, "spec", spec));
    }

    private Object template(String name, Object pod) {
        return map("metadata", map("labels", labels(name)), "spec", pod);
    }

    private Object labels(String name) {
        return map("app.kubernetes.io/part-of", stack.name(), "app.kubernetes.io/name", name);
    }
}
