package fogline.planner.container;

import static fogline.planner.yaml.YamlText.map;

import fogline.engine.endpoint.LocalAddress;
import fogline.planner.yaml.YamlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the Compose file: every service and a broker, on one machine. */
final class Compose {
    private static final String HEADER = """
            Runs each micro-flow, and Kafka: docker compose -f compose.yml up --build
            A variable that has no value below is taken from your environment, or from a file .env here.
            FOGLINE_KAFKA names another broker, FOGLINE_KAFKA_PORT moves this one's port on the host,
            and FOGLINE_USER is the UID:GID that reads and writes the flow's files.
            A part that has finished stays so until its volume goes: docker compose -f compose.yml down --volumes""";
    private static final String GRACE = ContainerWorkload.GRACE_SECONDS + "s";

    private Compose() {}

    static String of(Stack stack) {
        Map<String, Object> services = map(Broker.NAME, broker(stack));
        stack.workloads().forEach(workload -> services.put(workload.name(), service(workload, stack)));
        Map<String, Object> volumes = map();
        services.keySet().forEach(name -> volumes.put(stack.qualified(name), YamlText.inline(map())));
        return YamlText.of(YamlText.commented(HEADER, map("services", services, "volumes", volumes)));
    }

    private static Map<String, Object> broker(Stack stack) {
        // Micro-flows on the host then find it where they look by default.
        String port = LocalAddress.isIn(stack.via()) && stack.via().matches("[^,]*:\\d+")
                ? stack.via().substring(stack.via().lastIndexOf(':') + 1)
                : String.valueOf(Broker.PORT);
        String outside = "127.0.0.1:${FOGLINE_KAFKA_PORT:-" + port + "}";
        return map(
                "image",
                Broker.IMAGE,
                "environment",
                Broker.variables(Broker.NAME, Optional.of(outside)),
                "ports",
                List.of(outside + ":" + Broker.HOST_PORT),
                "volumes",
                List.of(stack.qualified(Broker.NAME) + ":" + Broker.DATA),
                "restart",
                "unless-stopped",
                "stop_grace_period",
                GRACE);
    }

    private static Map<String, Object> service(ContainerWorkload workload, Stack stack) {
        Map<String, Object> service = map(
                "build", ".",
                "command", workload.arguments(),
                "working_dir", ContainerWorkload.literal(workload.mounts().home()),
                "environment", environment(workload),
                "volumes", volumes(workload, stack));
        if (!workload.mounts().all().isEmpty()) {
            service.put("user", "${FOGLINE_USER:-" + workload.owner().orElse(Image.USER + ":" + Image.USER) + "}");
        }
        if (workload.readsStandardInput()) {
            service.put("stdin_open", true);
        }
        List<String> ports = workload.survey().ports.stream()
                .filter(port -> !port.written().isEmpty())
                .map(port -> "127.0.0.1:" + port.written() + ":" + port.written())
                .toList();
        if (!ports.isEmpty()) {
            service.put("ports", ports);
        }
        service.putAll(map(
                "depends_on", List.of(Broker.NAME),
                "restart", workload.service().live() ? "unless-stopped" : "on-failure:10",
                "stop_grace_period", GRACE,
                "cap_drop", List.of("ALL"),
                "security_opt", List.of("no-new-privileges:true")));
        return service;
    }

    private static List<String> environment(ContainerWorkload workload) {
        List<String> lines = new ArrayList<>();
        for (Variable variable : workload.brokerVariables()) {
            String name = variable.name();
            lines.add(
                    workload.survey().needsTls
                            ? name
                            : name + "=${" + name + ":-" + Broker.NAME + ":" + Broker.PORT + "}");
        }
        workload.fixedVariables().forEach((name, value) -> lines.add(name + "=" + value));
        workload.ownVariables().forEach(variable -> lines.add(variable.name()));
        lines.add("FOGLINE_JAVA_OPTS");
        return lines;
    }

    private static List<Object> volumes(ContainerWorkload workload, Stack stack) {
        List<Object> volumes = new ArrayList<>(List.of(stack.qualified(workload.name()) + ":" + Image.STATE));
        for (Mounts.Mount mount : workload.mounts().all()) {
            volumes.add(YamlText.inline(map(
                    "type",
                    "bind",
                    "source",
                    ContainerWorkload.literal(mount.source()),
                    "target",
                    ContainerWorkload.literal(mount.target()),
                    "read_only",
                    !mount.writable())));
        }
        return volumes;
    }
}
