package fogline.cli;

import fogline.api.option.Quantities;
import fogline.planner.place.Limits;
import fogline.planner.place.Outcome;
import fogline.planner.place.Placement;
import fogline.planner.place.Problem;
import fogline.planner.place.Solver;
import fogline.planner.place.file.PlacementFile;
import fogline.planner.place.file.PlacementJson;
import fogline.planner.place.file.ProblemFile;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.apache.commons.cli.Option;

final class PlaceCommand implements Command {
    private static final long DEFAULT_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** For starting Java, printing the answer and ending the process. */
    private static final long MOST_RESERVED_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private static final Option TIME = Arguments.valued(
            "time", "DURATION", "The longest that the command takes. Default: 10s, or no limit with --work.");
    private static final Option WORK = Arguments.valued(
            "work",
            "STEPS",
            "Stops after this many steps. With the same seed, they give the same answer on any machine.");
    private static final Option SEED = Arguments.valued("seed", "N", "Starts the random choices. Default: 1.");
    private static final Option FIX_COPIES = Arguments.valued(
            "fix-copies", "PLACEMENT", "Keeps the copies where this file has them, and chooses the routes.");
    private static final Option FIX_ROUTES = Arguments.valued(
            "fix-routes",
            "PLACEMENT",
            "Keeps together the streams that share a copy in this file, and chooses the copies' nodes.");
    private static final Option FROM =
            Arguments.valued("from", "PREVIOUS", "Moves as few of this placement's copies and streams as it can.");
    private static final Option MOVE_COST = Arguments.valued(
            "move-cost",
            "DELAY",
            "With --from, also makes moves that save more than this for each copy and stream moved.");

    @Override
    public Usage usage() {
        return new Usage(
                "place",
                List.of("PROBLEM"),
                "Prints where copies run and where streams go, for least delay within each node's bandwidth.",
                List.of(TIME, WORK, SEED, Arguments.THREADS, FIX_COPIES, FIX_ROUTES, FROM, MOVE_COST, Arguments.JSON),
                """
                It stops early once it has proved the optimum, and at Ctrl-C. No placement costs less than the
                "bound" that it prints. If nothing fits, it names the nodes and streams at fault, and its status is 1.

                Example:
                  fogline place problem.json > placed.json
                  fogline place changed.json --from placed.json > replaced.json
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        long start = System.nanoTime()
                - TimeUnit.MILLISECONDS.toNanos(
                        ManagementFactory.getRuntimeMXBean().getUptime());
        checkCombination(arguments);
        AtomicBoolean isInterrupted = new AtomicBoolean();
        Limits limits = limits(arguments, start, isInterrupted);
        OptionalDouble moveCost = arguments
                .find(
                        MOVE_COST,
                        Quantities.DECIMAL.where(cost -> cost >= 0 && cost <= 1e15, "this must be from 0 to 1e15."))
                .map(OptionalDouble::of)
                .orElse(OptionalDouble.empty());
        Problem whole = InputFile.read(Path.of(arguments.operand(0)), ProblemFile::read);
        Problem problem = placement(arguments, FIX_COPIES, whole, PlacementFile::copies)
                .map(whole::withCopiesAt)
                .orElse(whole);
        Optional<int[][]> groups = placement(arguments, FIX_ROUTES, whole, PlacementFile::groups);
        Optional<Placement> earlier = placement(arguments, FROM, whole, PlacementFile::earlier);
        String held = arguments.has(FIX_COPIES) ? " with these copies" : groups.isPresent() ? " with these routes" : "";
        PlaceReport report = new PlaceReport(start, limits.seed(), held, earlier, arguments.has(Arguments.JSON));
        StopOnSignal.install(() -> isInterrupted.set(true));
        Solver solver = new Solver(limits, report::progress);
        Outcome outcome = groups.map(routes -> solver.deploy(problem, routes))
                .or(() -> earlier.map(previous -> solver.replan(problem, previous, moveCost)))
                .orElseGet(() -> solver.place(problem));
        if (outcome instanceof Outcome.Placed placed) {
            Terminal.deliver("the placement", PlacementJson.of(problem, placed));
        }
        report.finish(outcome);
        return outcome instanceof Outcome.Placed ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private static void checkCombination(Arguments arguments) {
        if (arguments.has(FIX_ROUTES) && (arguments.has(FIX_COPIES) || arguments.has(FROM))) {
            throw arguments.wrong("--fix-routes cannot be combined with --fix-copies or --from.");
        } else if (arguments.has(MOVE_COST) && !arguments.has(FROM)) {
            throw arguments.wrong("--move-cost needs --from.");
        }
    }

    private static Limits limits(Arguments arguments, long start, AtomicBoolean isInterrupted) {
        long steps = arguments
                .find(WORK, Quantities.WHOLE.where(count -> count >= 0, "this cannot be negative."))
                .orElse(Long.MAX_VALUE);
        long nanos = arguments
                .find(TIME, Quantities.POSITIVE_DURATION)
                .orElse(arguments.has(WORK) ? Long.MAX_VALUE : DEFAULT_NANOS);
        long usable = nanos - Math.min(MOST_RESERVED_NANOS, nanos / 10);
        return new Limits(
                steps,
                arguments.find(SEED, Quantities.WHOLE).orElse(1L),
                arguments.threads(),
                () -> isInterrupted.get() || System.nanoTime() - start >= usable);
    }

    private static <T> Optional<T> placement(
            Arguments arguments, Option option, Problem problem, Function<PlacementFile, T> part) {
        return arguments
                .path(option)
                .map(path -> InputFile.read(path, file -> part.apply(new PlacementFile(file, problem))));
    }
}
