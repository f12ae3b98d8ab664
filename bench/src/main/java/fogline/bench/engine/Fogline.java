package fogline.bench.engine;

import java.nio.file.Path;
import java.util.List;

/** Fogline as a user starts it: by the launcher in the checkout, with no tuning. */
public record Fogline(Path checkout) implements Engine {
    @Override
    public String label() {
        return "Fogline";
    }

    @Override
    public List<String> command(Job job) {
        return List.of(
                checkout.resolve("fogline").toString(),
                "run",
                checkout.resolve("bench/flows/" + job.workload().label() + ".yaml")
                        .toString(),
                "--set",
                "INPUT=" + job.input(),
                "--set",
                "OUTPUT=" + job.output().resolve("rows.jsonl"),
                "--state",
                job.scratch().resolve("state").toString());
    }
}
