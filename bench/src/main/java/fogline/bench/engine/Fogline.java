package fogline.bench.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Fogline as a user starts it: by the launcher in the checkout, with no tuning. */
public record Fogline(Path checkout) implements Engine {
    public static final String LABEL = "Fogline";

    @Override
    public String label() {
        return LABEL;
    }

    @Override
    public List<String> command(Job job) {
        return command(
                job,
                "",
                job.input().toString(),
                job.output().resolve("rows.jsonl").toString());
    }

    /** The launcher, with these arguments. */
    public List<String> command(String... arguments) {
        return Stream.concat(Stream.of(checkout.resolve("fogline").toString()), Stream.of(arguments))
                .toList();
    }

    public Path flow(String name) {
        return checkout.resolve("bench/flows/" + name + ".yaml");
    }

    List<String> command(Job job, String flowPrefix, String input, String output) {
        List<String> command = new ArrayList<>(command(
                "run",
                flow(flowPrefix + job.workload().label()).toString(),
                "--set",
                "INPUT=" + input,
                "--set",
                "OUTPUT=" + output,
                "--state",
                job.scratch().resolve("state").toString()));
        job.dataset().twist().variable().ifPresent(variable -> Collections.addAll(command, "--set", variable));
        return command;
    }
}
