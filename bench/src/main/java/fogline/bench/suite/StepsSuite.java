package fogline.bench.suite;

import static fogline.bench.data.Workload.ALARM;
import static fogline.bench.data.Workload.CHANGE;
import static fogline.bench.data.Workload.DEDUPE;
import static fogline.bench.data.Workload.FILTER;
import static fogline.bench.data.Workload.JOIN;
import static fogline.bench.data.Workload.LOOKUP;
import static fogline.bench.data.Workload.MEDIAN;
import static fogline.bench.data.Workload.SESSION;
import static fogline.bench.data.Workload.SET;
import static fogline.bench.data.Workload.TUMBLE;

import fogline.bench.data.Dataset;
import fogline.bench.data.Twist;
import fogline.bench.data.Workload;
import fogline.bench.engine.Engine;
import fogline.bench.engine.Peer;
import fogline.bench.measure.Results;
import fogline.bench.measure.Runner;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Each step that Jet can do, and each twist of the input, beside Jet. That is the faster peer on every standard workload. */
final class StepsSuite implements Suite {
    private record Group(String input, Dataset dataset, Peer peer, List<Workload> workloads) {}

    private record Line(Group group, Workload workload, Results results) {
        double seconds(Engine engine) {
            return results.seconds(engine, workload, group.dataset());
        }

        String memory(Engine engine) {
            return Figures.mebibytes(results.peakMebibytes(engine, workload, group.dataset()));
        }
    }

    @Override
    public String name() {
        return "steps";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Engine fogline = setup.fogline();
        Runner all = setup.runner();
        List<Line> lines = new ArrayList<>();
        for (Group group : groups(setup.standard())) {
            List<Workload> chosen = group.workloads().stream()
                    .filter(workload -> setup.wants(workload.label() + " " + group.input()))
                    .toList();
            Results results = new Runner(chosen, all.rounds(), all.work(), all.progress())
                    .measure(List.of(fogline, group.peer()), List.of(group.dataset()));
            chosen.forEach(workload -> lines.add(new Line(group, workload, results)));
        }
        Table<Line> table = new Table<>(lines)
                .text("Input", line -> line.group().input())
                .text("Workload", line -> line.workload().label())
                .figures("Fogline", line -> Figures.seconds(line.seconds(fogline)))
                .text("Peer", line -> line.group().peer().label())
                .figures(
                        "Its time",
                        line -> Figures.seconds(line.seconds(line.group().peer())))
                .figures(
                        "vs peer",
                        line -> Figures.ratio(line.seconds(line.group().peer()), line.seconds(fogline)))
                .figures("Memory", line -> line.memory(fogline))
                .figures("Peer's", line -> line.memory(line.group().peer()));
        return List.of(
                "## Steps and inputs", setup.standard().description() + ". The whole process:", table.markdown());
    }

    private static List<Group> groups(Dataset plain) {
        return List.of(
                new Group("plain", plain, Peer.JET, List.of(SET, LOOKUP, ALARM, DEDUPE, SESSION, MEDIAN, JOIN)),
                new Group("plain", plain, Peer.FLINK, List.of(JOIN)),
                new Group(
                        "a million keys",
                        plain.withDevices(1_000_000),
                        Peer.JET,
                        List.of(TUMBLE, CHANGE, LOOKUP, ALARM, DEDUPE, SESSION, JOIN)),
                twisted(plain, Twist.HOT_KEY, TUMBLE, CHANGE),
                twisted(plain, Twist.DISORDER, TUMBLE, SESSION),
                new Group(Twist.DISORDER.description(), plain.withTwist(Twist.DISORDER), Peer.FLINK, List.of(JOIN)),
                twisted(plain, Twist.ISO, FILTER, TUMBLE),
                twisted(plain, Twist.TEXT, FILTER, TUMBLE),
                twisted(plain, Twist.WIDE, FILTER),
                twisted(plain, Twist.NESTED, FILTER),
                twisted(plain, Twist.SHUFFLED, FILTER),
                twisted(plain, Twist.REJECTS, FILTER));
    }

    private static Group twisted(Dataset plain, Twist twist, Workload... workloads) {
        return new Group(twist.description(), plain.withTwist(twist), Peer.JET, List.of(workloads));
    }
}
