package fogline.bench.measure;

import fogline.bench.data.Dataset;
import fogline.bench.data.Format;
import fogline.bench.data.Generator;
import fogline.bench.data.Workload;
import fogline.bench.engine.Engine;
import fogline.bench.engine.Job;
import fogline.bench.engine.Peer;
import fogline.engine.state.Folders;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Times engines side by side. Within each round they take turns, so that a slow spell of the machine falls on all of
 * them. Every timed run must give DuckDB's answer.
 *
 * @param work a folder that is the runner's to empty; after a failure it holds the input and output at fault
 */
public record Runner(List<Workload> workloads, int rounds, Path work, PrintWriter progress) {
    private static final Engine ORACLE = Peer.DUCKDB;

    public Results measure(List<Engine> engines, List<Dataset> datasets) throws IOException, InterruptedException {
        empty(work);
        List<Dataset> distinct = datasets.stream().distinct().toList();
        Results results = new Results();
        for (Workload workload : workloads) {
            Map<Job, Answer> expected = new LinkedHashMap<>();
            for (Dataset dataset : distinct) {
                Job job = new Job(workload, dataset, work);
                expected.put(job, solve(job));
            }
            warmUp(engines, expected.keySet());
            for (int round = 0; round < rounds; round++) {
                List<Engine> turns = new ArrayList<>(engines);
                Collections.rotate(turns, -round);
                runRound(turns, expected, results);
            }
        }
        empty(work);
        return results;
    }

    /** Makes the job's input if need be, and has DuckDB work out its rows. */
    public Answer solve(Job job) throws IOException, InterruptedException {
        progress.println("preparing " + job.description());
        run(ORACLE, ORACLE::warmUp, job);
        return Answer.read(job.workload(), job.output());
    }

    /** One small run for each format is enough to load the classes that the large ones need. */
    private void warmUp(List<Engine> engines, Set<Job> jobs) throws IOException, InterruptedException {
        Set<Format> warm = new HashSet<>();
        for (Job job : jobs) {
            if (warm.add(job.dataset().format())) {
                Job small = new Job(job.workload(), job.dataset().startUp(), work);
                for (Engine engine : engines) {
                    run(engine, engine::warmUp, small);
                }
            }
        }
    }

    private void runRound(List<Engine> turns, Map<Job, Answer> expected, Results results)
            throws IOException, InterruptedException {
        for (Map.Entry<Job, Answer> entry : expected.entrySet()) {
            Job job = entry.getKey();
            for (Engine engine : turns) {
                Sample sample = run(engine, engine::command, job);
                check(engine.label(), job, entry.getValue());
                results.add(engine, job.workload(), job.dataset(), sample);
                progress.printf(
                        Locale.ROOT,
                        "%-8s %6.2f s %5.0f MiB  %s%n",
                        engine.label(),
                        sample.seconds(),
                        sample.peakMebibytes(),
                        job.description());
            }
        }
    }

    /** Fails unless the job's output folder holds the expected rows. */
    public static void check(String engine, Job job, Answer expected) throws IOException {
        Optional<String> difference = Answer.read(job.workload(), job.output()).differenceFrom(expected);
        if (difference.isPresent()) {
            throw new BenchFailure(engine + " disagrees with " + ORACLE.label() + " about " + job.description() + ": "
                    + difference.get() + "\nIts output is in " + job.output());
        }
    }

    private static Sample run(Engine engine, Function<Job, List<String>> command, Job job)
            throws IOException, InterruptedException {
        if (Files.notExists(job.input())) {
            Generator.write(job.dataset(), job.input());
        }
        if (job.workload() == Workload.LOOKUP && Files.notExists(job.limits())) {
            Generator.writeLimits(job.dataset(), job.limits());
        }
        empty(job.scratch());
        Files.createDirectory(job.output());
        engine.prepare(job);
        Sample sample = TimedProcess.run(command.apply(job), job.scratch());
        engine.collect(job);
        return sample;
    }

    public static void empty(Path folder) throws IOException {
        Folders.empty(Files.createDirectories(folder));
    }
}
