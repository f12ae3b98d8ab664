package fogline.planner.workflow;

import fogline.api.data.Names;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.planner.workflow.PegasusJobs.Installation;
import fogline.planner.workflow.PegasusJobs.Job;
import fogline.planner.workflow.PegasusJobs.Profiles;
import fogline.planner.workflow.PegasusJobs.Transformation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads the YAML workflows of Pegasus 5. */
final class PegasusYamlReader {
    private static final List<String> KEYS = List.of(
            "pegasus",
            "name",
            "version",
            "jobs",
            "jobDependencies",
            "profiles",
            "hooks",
            "metadata",
            "siteCatalog",
            "replicaCatalog",
            "transformationCatalog");

    private PegasusYamlReader() {}

    static Description read(Fields root) {
        Scalar version = root.get("pegasus", "a Pegasus workflow");
        if (!version.text().matches("5(\\..*)?")) {
            throw version.mistake("Pegasus " + version.text() + " cannot be imported; version 5 can.");
        }
        checkKeys(root);
        PegasusJobs jobs = new PegasusJobs();
        Fields catalog = root.map("transformationCatalog");
        for (Fields entry : catalog.maps("transformations")) {
            for (Fields site : entry.maps("sites")) {
                jobs.install(
                        transformation(entry, "a transformation"),
                        new Installation(
                                site.text("name"),
                                site.text("pfn"),
                                profiles(entry).overriddenBy(profiles(site))));
            }
        }
        Profiles common = profiles(root);
        List<Fields> listed = root.maps("jobs");
        listed.forEach(job -> jobs.add(job(job, common)));
        List<String> notices = new ArrayList<>();
        if (root.has("hooks") || listed.stream().anyMatch(job -> job.has("hooks"))) {
            notices.add("the workflow's hooks are left out.");
        }
        if (catalog.has("containers")) {
            notices.add("the workflow's containers are left out: each program runs on the flow's own machine.");
        }
        return new Description(
                "Pegasus " + version.text(), root.mapping().place(), jobs.tasks(), dependencies(root), true, notices);
    }

    /** A slip in "jobDependencies" would otherwise lose every edge. Keys that start with "x-" are anyone's. */
    private static void checkKeys(Fields root) {
        for (Named<Setting> entry : root.mapping().entries()) {
            if (!KEYS.contains(entry.name()) && !entry.name().startsWith("x-")) {
                throw entry.key()
                        .mistake(
                                "a Pegasus workflow has no key " + entry.key() + ". " + Names.hint(entry.name(), KEYS));
            }
        }
    }

    private static List<Description.Dependency> dependencies(Fields root) {
        return root.maps("jobDependencies").stream()
                .flatMap(parent -> parent.values("children").stream()
                        .map(child -> new Description.Dependency(parent.get("id", "a dependency"), child)))
                .toList();
    }

    private static Job job(Fields job, Profiles common) {
        Scalar id = job.get("id", "a job");
        if (job.has("file")) {
            throw PegasusJobs.subWorkflow(id);
        }
        FileUses files = new FileUses();
        for (Fields use : job.maps("uses")) {
            String owner = "a file of job " + id;
            files.add(
                    use.get("lfn", owner).text(),
                    use.get("type", owner),
                    Scalars.bytes(use.find("size").or(() -> use.map("metadata").find("size"))));
        }
        Map<String, String> streams = new LinkedHashMap<>();
        for (String stream : Task.Command.STREAMS) {
            job.find(stream).ifPresent(file -> streams.put(stream, file.text()));
        }
        // Pegasus joins the items into one command line, so "-a top" is two arguments.
        String line = job.values("arguments").stream()
                .map(Scalar::text)
                .map(item -> files.read().contains(item) || files.written().contains(item)
                        ? CommandLineWords.protect(item)
                        : item)
                .collect(Collectors.joining(" "));
        return new Job(
                id,
                transformation(job, "job " + id),
                CommandLineWords.split(line),
                streams,
                common.overriddenBy(profiles(job)),
                files);
    }

    private static Transformation transformation(Fields fields, String owner) {
        return new Transformation(
                fields.text("namespace"), fields.get("name", owner).text(), fields.text("version"));
    }

    private static Profiles profiles(Fields owner) {
        Fields profiles = owner.map("profiles");
        return new Profiles(
                profiles.map("env").texts(),
                Scalars.seconds(profiles.map("pegasus").find("runtime")));
    }
}
