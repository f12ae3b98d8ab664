package fogline.planner.container;

import static fogline.planner.yaml.YamlText.inline;
import static fogline.planner.yaml.YamlText.map;

import fogline.planner.yaml.YamlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The specifications of pods. They meet the restricted Pod Security Standard. */
final class Pods {
    private static final String OWN = "own";
    private static final String READY = Image.STATE + "/files-ready";
    private static final String WAITING = """
            This part reads files. It waits, the first time only, until they are on its volume:
              kubectl cp FILE POD:FOLDER/ -c files    (FOLDER: %s)
              kubectl exec POD -c files -- touch %s""";
    private static final Object UNPRIVILEGED =
            inline(map("allowPrivilegeEscalation", false, "capabilities", map("drop", List.of("ALL"))));

    private Pods() {}

    static String image(Stack stack) {
        return "fogline-" + stack.name() + ":local";
    }

    static List<Integer> ports(ContainerWorkload workload) {
        return workload.survey().ports.stream()
                .flatMapToInt(port -> port.number().stream())
                .filter(port -> port > 0)
                .distinct()
                .boxed()
                .toList();
    }

    static Map<String, Object> of(ContainerWorkload workload, Stack stack) {
        boolean shares = workload.survey().runsPrograms && stack.sharesFiles();
        List<Object> mounts = new ArrayList<>(List.of(mount(OWN, Image.STATE)));
        workload.mounts().all().forEach(each -> mounts.add(mount(shares ? Stack.SHARED : OWN, each.target())));
        Map<String, Object> main = container("fogline", image(stack), mounts);
        main.put("args", workload.arguments());
        main.put("workingDir", workload.mounts().home());
        // The Secret wins over this, for a broker's address that holds a password.
        main.put("envFrom", List.of(inline(map("configMapRef", map("name", stack.name())))));
        main.put("env", variables(workload, stack));
        if (workload.readsStandardInput()) {
            main.putAll(map("stdin", true, "stdinOnce", true));
        }
        String claim = stack.qualified(workload.name());
        Map<String, Object> pod = pod(claim, Image.USER, main, ports(workload), "256Mi");
        if (shares) {
            pod.put("volumes", List.of(volume(OWN, claim), volume(Stack.SHARED, stack.qualified(Stack.SHARED))));
        }
        if (workload.survey().needsFiles) {
            String folders =
                    workload.mounts().all().stream().map(Mounts.Mount::target).collect(Collectors.joining(" or "));
            Map<String, Object> waiter = container("files", image(stack), mounts);
            waiter.put("command", List.of("/bin/sh", "-c", "until [ -e " + READY + " ]; do sleep 1; done"));
            pod.put("initContainers", YamlText.commented(WAITING.formatted(folders, READY), List.of(waiter)));
        }
        return pod;
    }

    static Map<String, Object> broker(Stack stack) {
        String name = stack.qualified(Broker.NAME);
        Map<String, Object> main = container(Broker.NAME, Broker.IMAGE, List.of(mount(OWN, Broker.DATA)));
        main.put("env", values(Broker.variables(name, Optional.empty())));
        return pod(name, Broker.USER, main, List.of(Broker.PORT), "1Gi");
    }

    private static Map<String, Object> pod(
            String claim, int user, Map<String, Object> main, List<Integer> ports, String memory) {
        main.put("resources", inline(map("requests", map("cpu", "100m", "memory", memory))));
        if (!ports.isEmpty()) {
            main.put(
                    "ports",
                    inline(ports.stream()
                            .map(port -> map("containerPort", port))
                            .toList()));
            main.put("readinessProbe", inline(map("tcpSocket", map("port", ports.get(0)))));
        }
        return map(
                "terminationGracePeriodSeconds",
                ContainerWorkload.GRACE_SECONDS,
                "automountServiceAccountToken",
                false,
                // The variables that Kubernetes adds for each Service could fill those of the flow.
                "enableServiceLinks",
                false,
                "securityContext",
                map(
                        "runAsNonRoot",
                        true,
                        "runAsUser",
                        user,
                        "runAsGroup",
                        user,
                        "fsGroup",
                        user,
                        "fsGroupChangePolicy",
                        "OnRootMismatch",
                        "seccompProfile",
                        inline(map("type", "RuntimeDefault"))),
                "volumes",
                List.of(volume(OWN, claim)),
                "containers",
                List.of(main));
    }

    private static Map<String, Object> container(String name, String image, List<Object> mounts) {
        return map("name", name, "image", image, "securityContext", UNPRIVILEGED, "volumeMounts", mounts);
    }

    private static Object volume(String name, String claim) {
        return inline(map("name", name, "persistentVolumeClaim", map("claimName", claim)));
    }

    /** One claim holds several folders, each under its own path. */
    private static Object mount(String volume, String path) {
        return inline(map("name", volume, "mountPath", path, "subPath", path.substring(1)));
    }

    private static List<Object> variables(ContainerWorkload workload, Stack stack) {
        List<Object> variables = values(workload.fixedVariables());
        for (Variable each : Stream.concat(workload.brokerVariables().stream(), workload.ownVariables().stream())
                .toList()) {
            Object key = map("name", stack.name(), "key", each.name(), "optional", !each.isRequired());
            variables.add(inline(map("name", each.name(), "valueFrom", map("secretKeyRef", key))));
        }
        return variables;
    }

    private static List<Object> values(Map<String, String> variables) {
        List<Object> values = new ArrayList<>();
        variables.forEach((name, value) -> values.add(inline(map("name", name, "value", value))));
        return values;
    }
}
