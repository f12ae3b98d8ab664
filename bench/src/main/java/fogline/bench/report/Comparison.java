package fogline.bench.report;

import fogline.bench.data.Dataset;
import fogline.bench.data.Workload;
import fogline.bench.engine.Engine;
import fogline.bench.engine.Fogline;
import fogline.bench.engine.Peer;
import fogline.bench.engine.TopicEngine;
import fogline.bench.measure.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;

/** Tables that set the engines side by side, with a row for each workload on each of some datasets. */
public final class Comparison {
    private final Results results;
    private final List<Case> cases = new ArrayList<>();
    private final boolean severalInputs;

    private record Case(String input, Dataset dataset, Workload workload) {}

    /** A comparison on several datasets, each under its name, in the map's order. */
    public Comparison(Results results, Map<String, Dataset> inputs) {
        this.results = results;
        severalInputs = inputs.size() > 1;
        inputs.forEach((name, dataset) ->
                results.workloads().forEach(workload -> cases.add(new Case(name, dataset, workload))));
    }

    public Comparison(Results results, Dataset dataset) {
        this(results, Map.of(dataset.description(), dataset));
    }

    public String wholeProcess() {
        return times((engine, row) -> results.seconds(engine, row.workload(), row.dataset()))
                .figures("Spread", row -> Figures.percent(widestSpread(row)))
                .markdown();
    }

    public String afterStartUp() {
        return times((engine, row) -> results.secondsAfterStartUp(engine, row.workload(), row.dataset()))
                .markdown();
    }

    public String peakMemory() {
        return perEngine((engine, row) ->
                        Figures.mebibytes(results.peakMebibytes(engine, row.workload(), row.dataset())))
                .markdown();
    }

    private Table<Case> times(ToDoubleBiFunction<Engine, Case> time) {
        Table<Case> table = perEngine((engine, row) -> Figures.seconds(time.applyAsDouble(engine, row)));
        addLead(table, time, Set.of(Peer.JET.label(), Peer.FLINK.label()));
        addLead(table, time, Set.of(Peer.DUCKDB.label()));
        addLead(table, time, Set.of(TopicEngine.STREAMS));
        return table;
    }

    /** Adds how many times faster Fogline is than the fastest of these rivals, if both sides ran. */
    private void addLead(Table<Case> table, ToDoubleBiFunction<Engine, Case> time, Set<String> rivals) {
        List<Engine> ran = results.engines().stream()
                .filter(engine -> rivals.contains(engine.label()))
                .toList();
        Optional<Engine> fogline = results.engines().stream()
                .filter(engine -> engine.label().equals(Fogline.LABEL))
                .findFirst();
        if (ran.isEmpty() || fogline.isEmpty()) {
            return;
        }
        String names = ran.stream().map(Engine::label).collect(Collectors.joining(", "));
        table.figures((ran.size() > 1 ? "vs faster of " : "vs ") + names, row -> {
            double best = ran.stream()
                    .mapToDouble(rival -> time.applyAsDouble(rival, row))
                    .min()
                    .orElseThrow();
            return Figures.ratio(best, time.applyAsDouble(fogline.get(), row));
        });
    }

    private Table<Case> perEngine(BiFunction<Engine, Case, String> cell) {
        Table<Case> table = new Table<>(cases);
        if (severalInputs) {
            table.text("Input", Case::input);
        }
        table.text("Workload", row -> row.workload().label());
        results.engines().forEach(engine -> table.figures(engine.label(), row -> cell.apply(engine, row)));
        return table;
    }

    private double widestSpread(Case row) {
        return results.engines().stream()
                .mapToDouble(engine -> results.spread(engine, row.workload(), row.dataset()))
                .max()
                .orElseThrow();
    }
}
