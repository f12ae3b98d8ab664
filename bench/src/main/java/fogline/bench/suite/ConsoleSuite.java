package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.data.Workload;
import fogline.bench.engine.Engine;
import fogline.bench.engine.Watched;
import fogline.bench.measure.Results;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** What an open console costs a flow that keeps every core busy. */
final class ConsoleSuite implements Suite {
    @Override
    public String name() {
        return "console";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Dataset large = setup.standard().withEvents(setup.standard().events() * 10);
        Dataset small = setup.standard().withEvents(setup.standard().events() * 2);
        Engine plain = setup.fogline();
        Engine watched = new Watched(plain);
        Results results = setup.runner().measure(List.of(plain, watched), List.of(large, small));
        // Both runs pay once for starting and opening the console, so their difference is what it costs to keep it
        // open.
        ToDoubleBiFunction<Engine, Workload> further =
                (engine, row) -> results.seconds(engine, row, large) - results.seconds(engine, row, small);
        Table<Workload> table = new Table<>(results.workloads())
                .text("Workload", Workload::label)
                .figures("Without", row -> Figures.seconds(further.applyAsDouble(plain, row)))
                .figures("With", row -> Figures.seconds(further.applyAsDouble(watched, row)))
                .figures(
                        "Cost",
                        row -> Figures.percent(
                                further.applyAsDouble(watched, row) / further.applyAsDouble(plain, row) - 1))
                .figures("Spread", row -> Figures.percent(results.spread(plain, row, large)))
                .figures(
                        "The short run is longer by",
                        row -> Figures.seconds(
                                results.seconds(watched, row, small) - results.seconds(plain, row, small)));
        return List.of(
                "## An open console",
                "A run on %s events, less one on %s:"
                        .formatted(Figures.count(large.events()), Figures.count(small.events())),
                table.markdown());
    }
}
