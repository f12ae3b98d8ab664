package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.data.Generator;
import fogline.bench.engine.Fogline;
import fogline.bench.measure.BenchFailure;
import fogline.bench.measure.Runner;
import fogline.bench.measure.TimedProcess;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;

/** The alarm with hysteresis as a scheme, beside the same step written by hand in Java. */
final class SchemesSuite implements Suite {
    private record Times(long events, double java, double scheme, double compiling) {}

    @Override
    public String name() {
        return "schemes";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Dataset standard = setup.standard();
        List<Times> rows = new ArrayList<>();
        for (Dataset input : List.of(standard.startUp(), standard, standard.withEvents(standard.events() * 4))) {
            rows.add(measure((Fogline) setup.fogline(), input, setup.runner()));
        }
        Table<Times> table = new Table<>(rows)
                .figures("Events", row -> Figures.count(row.events()))
                .figures("Java", row -> Figures.seconds(row.java()))
                .figures("Scheme", row -> Figures.seconds(row.scheme()))
                .figures("Longer by", row -> Math.round(100 * (row.scheme() / row.java() - 1)) + "%")
                .figures("Its first start", row -> Figures.seconds(row.compiling()));
        return List.of("## A scheme beside Java", table.markdown());
    }

    private static Times measure(Fogline fogline, Dataset input, Runner runner)
            throws IOException, InterruptedException {
        Path work = runner.work();
        Runner.empty(work);
        Generator.write(input, work.resolve("events.jsonl"));
        String source =
                fogline.checkout().resolve("bench/flows/Hysteresis.java").toString();
        if (ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-d", work.resolve("classes").toString(), source)
                != 0) {
            throw new BenchFailure(source + " does not compile");
        }
        // Not timed: the launcher may have to build.
        seconds(fogline, "java", work);
        double compiling = seconds(fogline, "scheme", work);
        double[] java = new double[runner.rounds()];
        double[] scheme = new double[runner.rounds()];
        for (int round = 0; round < runner.rounds(); round++) {
            java[round] = seconds(fogline, "java", work);
            scheme[round] = seconds(fogline, "scheme", work);
        }
        if (Files.mismatch(work.resolve("java.jsonl"), work.resolve("scheme.jsonl")) >= 0) {
            throw new BenchFailure("the scheme and the Java step disagree. Their outputs are in " + work);
        }
        Runner.empty(work);
        return new Times(input.events(), median(java), median(scheme), compiling);
    }

    private static double seconds(Fogline fogline, String step, Path work) throws IOException, InterruptedException {
        Path scratch = work.resolve("scratch");
        Runner.empty(scratch);
        Files.deleteIfExists(work.resolve(step + ".jsonl"));
        List<String> command = List.of(
                "env",
                "XDG_CACHE_HOME=" + work.resolve("cache"),
                fogline.checkout().resolve("fogline").toString(),
                "run",
                fogline.flow("hysteresis-" + step).toString(),
                "--set",
                "WORK=" + work,
                "--state",
                scratch.resolve("state").toString());
        return TimedProcess.run(command, scratch).seconds();
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
