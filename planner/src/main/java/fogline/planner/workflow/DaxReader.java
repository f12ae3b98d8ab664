package fogline.planner.workflow;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Scalar;
import fogline.planner.workflow.PegasusJobs.Installation;
import fogline.planner.workflow.PegasusJobs.Job;
import fogline.planner.workflow.PegasusJobs.Profiles;
import fogline.planner.workflow.PegasusJobs.Transformation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads Pegasus DAX 2 and 3, with the runtimes and sizes that simulators add to it. */
final class DaxReader {
    private static final List<String> ELEMENTS = List.of(
            "job", "child", "executable", "dag", "dax", "file", "filename", "transformation", "metadata", "invoke");

    private final PegasusJobs jobs = new PegasusJobs();
    private final List<Description.Dependency> dependencies = new ArrayList<>();
    private final Set<String> notices = new LinkedHashSet<>();

    static Description read(XmlElements xml) {
        XmlElement root = xml.root();
        if (!root.name().equals("adag")) {
            throw new FlowException(
                    root.place(), "a Pegasus DAX starts with <adag>, and this file with <" + root.name() + ">.");
        }
        String version = root.text("version");
        if (!version.matches("|[23](\\..*)?")) {
            throw new FlowException(root.place(), "DAX " + version + " cannot be imported; versions 2 and 3 can.");
        }
        DaxReader reader = new DaxReader();
        xml.forEachChild(reader::add);
        return new Description(
                ("Pegasus DAX " + version).strip(),
                root.place(),
                reader.jobs.tasks(),
                reader.dependencies,
                version.startsWith("3"),
                List.copyOf(reader.notices));
    }

    private void add(XmlElement element) {
        if (element.name().equals("invoke") || !element.children("invoke").isEmpty()) {
            notices.add("the workflow's notifications (<invoke>) are left out.");
        }
        switch (element.name()) {
            case "job" -> jobs.add(job(element));
            case "child" ->
                element.children("parent")
                        .forEach(parent ->
                                dependencies.add(new Description.Dependency(parent.get("ref"), element.get("ref"))));
            case "executable" -> install(element);
            case "dag", "dax" -> throw PegasusJobs.subWorkflow(element.get("id"));
            default -> {
                if (!ELEMENTS.contains(element.name())) {
                    throw new FlowException(
                            element.place(),
                            "a DAX has no <" + element.name() + "> here. " + Names.hint(element.name(), ELEMENTS));
                }
            }
        }
    }

    private void install(XmlElement executable) {
        for (XmlElement location : executable.children("pfn")) {
            jobs.install(
                    transformation(executable),
                    new Installation(
                            location.find("site").map(Scalar::text).orElse("local"),
                            location.text("url"),
                            profiles(executable).overriddenBy(profiles(location))));
        }
    }

    private static Job job(XmlElement job) {
        FileUses files = new FileUses();
        for (XmlElement use : job.children("uses")) {
            Optional<Long> bytes = Scalars.bytes(use.find("size").or(() -> keyed(use.children("metadata"), "size")));
            use.find("link").ifPresent(link -> files.add(fileName(use), link, bytes));
        }
        Map<String, String> streams = new LinkedHashMap<>();
        for (String stream : Task.Command.STREAMS) {
            job.children(stream).forEach(file -> streams.put(stream, fileName(file)));
        }
        return new Job(
                job.get("id"),
                transformation(job),
                job.children("argument").stream().flatMap(DaxReader::arguments).toList(),
                streams,
                profiles(job).overriddenBy(new Profiles(Map.of(), Scalars.seconds(job.find("runtime")))),
                files);
    }

    private static Transformation transformation(XmlElement element) {
        return new Transformation(element.text("namespace"), element.get("name").text(), element.text("version"));
    }

    /** DAX 2 says "file", and DAX 3 "name". */
    private static String fileName(XmlElement element) {
        return element.find("file").orElseGet(() -> element.get("name")).text();
    }

    private static Stream<String> arguments(XmlElement argument) {
        return CommandLineWords.split(mixed(argument, CommandLineWords::protect)).stream();
    }

    /** Text among which elements stand for the names of files. */
    private static String mixed(XmlElement element, UnaryOperator<String> name) {
        return element.content().stream()
                .map(piece -> piece instanceof XmlElement file ? name.apply(fileName(file)) : piece.toString())
                .collect(Collectors.joining());
    }

    private static Profiles profiles(XmlElement owner) {
        Map<String, String> environment = new LinkedHashMap<>();
        List<XmlElement> ofPegasus = new ArrayList<>();
        for (XmlElement profile : owner.children("profile")) {
            String namespace = Names.fold(profile.text("namespace"));
            if (namespace.equals("env")) {
                environment.put(
                        profile.get("key").text(),
                        mixed(profile, UnaryOperator.identity()).strip());
            } else if (namespace.equals("pegasus")) {
                ofPegasus.add(profile);
            }
        }
        return new Profiles(
                environment, Scalars.seconds(keyed(ofPegasus, "runtime").or(() -> keyed(ofPegasus, "job.runtime"))));
    }

    private static Optional<Scalar> keyed(List<XmlElement> elements, String key) {
        return elements.stream()
                .filter(element -> element.text("key").equals(key))
                .findFirst()
                .map(XmlElement::body);
    }
}
