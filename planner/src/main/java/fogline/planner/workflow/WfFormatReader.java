package fogline.planner.workflow;

import fogline.api.option.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads WfFormat 1.4, which has one list of tasks, and 1.5, which divides it into specification and execution. */
final class WfFormatReader {
    /** Measurements that every task of a trace has. */
    static final Set<String> UNUSED_KEYS = Set.of(
            "machine", "machines", "avgCPU", "readBytes", "writtenBytes", "memoryInBytes", "priority", "executedAt");

    /** Traces list an option and its value as one argument. */
    private static final Pattern OPTION_AND_VALUE = Pattern.compile("--?\\w[\\w.-]* ");

    private static final Pattern SHELL_SYNTAX = Pattern.compile("[\\s;|&<>]");

    private final List<Task> tasks = new ArrayList<>();
    private final List<Description.Dependency> dependencies = new ArrayList<>();
    private final List<String> scripted = new ArrayList<>();

    static Description read(Fields root) {
        Scalar version = root.get("schemaVersion", "a WfFormat file");
        Fields workflow = root.map("workflow");
        WfFormatReader reader = new WfFormatReader();
        if (!List.of("1.4", "1.5").contains(version.text())) {
            throw version.mistake("WfFormat " + version.text() + " cannot be imported; versions 1.4 and 1.5 can.");
        } else if (workflow.has("specification")) {
            reader.readDivided(workflow.map("specification"), workflow.map("execution"));
        } else {
            reader.readSingleList(workflow.maps("tasks"));
        }
        return new Description(
                "WfFormat " + version.text(),
                workflow.mapping().place(),
                reader.tasks,
                reader.dependencies,
                false,
                ImportNotices.about(reader.scripted, "tasks whose program is a shell script, which bash will run"));
    }

    private void readDivided(Fields specification, Fields execution) {
        Map<String, Optional<Long>> sizes = new HashMap<>();
        for (Fields file : specification.maps("files")) {
            sizes.merge(
                    file.get("id", "a file").text(),
                    Scalars.bytes(file.find("sizeInBytes")),
                    (one, other) -> one.equals(other) ? one : Optional.empty());
        }
        Map<String, Fields> runs = new LinkedHashMap<>();
        for (Fields run : execution.maps("tasks")) {
            Scalar id = run.get("id", "a task");
            if (runs.put(id.text(), run) != null) {
                throw id.mistake("the execution lists task " + id + " twice.");
            }
        }
        for (Fields task : specification.maps("tasks")) {
            Scalar id = task.get("id", "a task");
            FileUses files = new FileUses();
            task.values("inputFiles").forEach(file -> files.reads(file.text()));
            task.values("outputFiles")
                    .forEach(file -> files.writes(file.text(), sizes.getOrDefault(file.text(), Optional.empty())));
            add(
                    id,
                    task.find("name").orElse(id).text(),
                    Objects.requireNonNullElse(runs.remove(id.text()), task),
                    files);
            addDependencies(id, task, UnaryOperator.identity());
        }
        if (!runs.isEmpty() && !tasks.isEmpty()) {
            Scalar id = runs.values().iterator().next().get("id", "a task");
            throw id.mistake("the execution has a task " + id + ", and the specification does not.");
        }
    }

    private void readSingleList(List<Fields> listed) {
        Map<String, List<Fields>> byName = listed.stream().collect(Collectors.groupingBy(task -> task.text("name")));
        for (Fields task : listed) {
            Scalar id = id(task);
            FileUses files = new FileUses();
            for (Fields file : task.maps("files")) {
                String owner = "a file of task " + id;
                files.add(
                        file.text("path") + file.get("name", owner).text(),
                        file.get("link", owner),
                        Scalars.bytes(file.find("sizeInBytes")));
            }
            add(id, task.find("category").or(() -> task.find("name")).orElse(id).text(), task, files);
            addDependencies(id, task, name -> idOfName(name, byName));
        }
    }

    private static Scalar id(Fields task) {
        return task.find("id").orElseGet(() -> task.get("name", "a task"));
    }

    /** Version 1.4 refers to tasks by name. What is no name may still be an id. */
    private static Scalar idOfName(Scalar name, Map<String, List<Fields>> byName) {
        List<Fields> named = byName.getOrDefault(name.text(), List.of());
        if (named.size() > 1) {
            throw name.mistake(named.size() + " tasks have the name " + name + ". Refer to one by its id.");
        }
        return named.isEmpty() ? name : name.withText(id(named.get(0)).text());
    }

    private void addDependencies(Scalar id, Fields task, UnaryOperator<Scalar> idOf) {
        task.values("parents").forEach(parent -> dependencies.add(new Description.Dependency(idOf.apply(parent), id)));
        task.values("children").forEach(child -> dependencies.add(new Description.Dependency(id, idOf.apply(child))));
    }

    private void add(Scalar id, String kind, Fields run, FileUses files) {
        String program = run.map("command").text("program").strip();
        List<String> arguments = run.map("command").values("arguments").stream()
                .map(Scalar::text)
                .flatMap(item -> OPTION_AND_VALUE.matcher(item).lookingAt()
                        ? CommandLineWords.split(item).stream()
                        : Stream.of(item))
                .toList();
        // Nextflow's traces hold each task's whole script there.
        boolean isScript = arguments.isEmpty() && SHELL_SYNTAX.matcher(program).find();
        if (isScript) {
            scripted.add(id.text());
        }
        String name = isScript || program.isEmpty() ? kind : program;
        Task.Command command = isScript
                ? Task.Command.of("bash", List.of("-ec", program), Map.of(), Map.of())
                : Task.Command.of(
                        program.isEmpty() ? Task.Command.named(kind) : program, arguments, Map.of(), Map.of());
        tasks.add(new Task(id, name, command, Scalars.seconds(run.find("runtimeInSeconds")), files));
    }
}
