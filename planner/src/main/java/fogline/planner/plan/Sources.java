package fogline.planner.plan;

import fogline.api.option.FlowException;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.Reading;
import fogline.engine.endpoint.Timing;
import fogline.engine.flow.Node;
import fogline.engine.schedule.Schedule;
import fogline.engine.simulate.SimulateConnector;
import fogline.engine.yaml.Passwords;
import fogline.planner.expand.Instance;
import fogline.planner.sites.Rate;
import fogline.planner.sites.Sites;
import fogline.planner.split.CheckedFlow;
import fogline.planner.split.Costs;
import fogline.planner.split.Load;
import fogline.planner.split.Trial;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds out what each instance of a source gives: from the sites file, a sample, or the source itself. */
final class Sources {
    private static final double USUAL_RATE = 100;

    /** @param name {@code STEP.SITE}, whether or not the step has several sites */
    private record Origin(CheckedFlow.Step instance, String step, String name, Rate stated) {}

    private final CheckedFlow flow;
    private final List<Origin> origins = new ArrayList<>();
    private final Consumer<String> notices;

    /** @param flow the expanded one */
    Sources(CheckedFlow flow, List<Instance> instances, Sites sites, Consumer<String> notices) {
        this.flow = flow;
        this.notices = notices;
        for (int each = 0; each < instances.size(); each++) {
            Instance instance = instances.get(each);
            if (instance.from().isEmpty()) {
                int site = instance.allowed().nextSetBit(0);
                String step = instance.step().name();
                origins.add(new Origin(
                        flow.steps().get(each), step, step + "." + sites.name(site), sites.rate(step, site)));
            }
        }
    }

    /** What a sample may be given for. */
    List<String> names() {
        return origins.stream()
                .flatMap(each -> Stream.of(each.step(), each.name()))
                .distinct()
                .toList();
    }

    /** @param samples by any of the {@link #names}, or by the empty text for all the rest */
    Map<String, Load> measure(Map<String, Path> samples) throws IOException {
        Map<String, Path> given = new HashMap<>();
        Map<String, Path> all = new HashMap<>();
        for (Origin origin : origins) {
            Optional<Path> file = Stream.of(origin.name(), origin.step(), "")
                    .flatMap(name -> Stream.ofNullable(samples.get(name)))
                    .findFirst();
            file.ifPresent(path -> given.put(origin.instance().name(), path));
            file.or(() -> itself(origin))
                    .ifPresent(path -> all.put(origin.instance().name(), path));
        }
        Map<String, Load> loads = new HashMap<>();
        try {
            loads.putAll(Trial.measure(flow, all, notices));
        } catch (IOException | UncheckedIOException | FlowException e) {
            loads.putAll(Trial.measure(flow, given, notices));
            notices.accept("a source's own file is of no use as a sample: "
                    + Passwords.masked(String.valueOf(e.getMessage())));
        }
        notice(
                origin -> !loads.containsKey(origin.instance().name()) && Trial.takesSample(origin.instance()),
                "sizes and shares are guesses for %s. Pass --sample FILE to measure them.");
        for (Origin origin : origins) {
            origin.stated()
                    .size()
                    .ifPresent(size -> loads.putIfAbsent(
                            origin.instance().name(),
                            Costs.ofSource(origin.instance().node(), size)));
        }
        return loads;
    }

    /** Records a second, by instance. */
    Map<String, Double> rates(Map<String, Load> loads) {
        Map<String, Double> rates = new HashMap<>();
        for (Origin origin : origins) {
            origin.stated()
                    .records()
                    .or(() -> observed(origin, loads))
                    .ifPresent(rate -> rates.put(origin.instance().name(), rate));
        }
        notice(
                origin -> !rates.containsKey(origin.instance().name()),
                "100 records a second are assumed for %s. State the rate in the sites file, as in \"rates: {STEP: 250/s}\".");
        origins.forEach(origin -> rates.putIfAbsent(origin.instance().name(), USUAL_RATE));
        return rates;
    }

    private void notice(Predicate<Origin> concerned, String form) {
        String steps = origins.stream()
                .filter(concerned)
                .map(each -> "\"" + each.step() + "\"")
                .distinct()
                .collect(Collectors.joining(", "));
        if (!steps.isEmpty()) {
            notices.accept(form.replace("%s", steps));
        }
    }

    /** A stated size says that the source's own records are not typical. */
    private static Optional<Path> itself(Origin origin) {
        Scalar uri = ((Node.Read) origin.instance().node()).reading().uri();
        String scheme = Endpoints.installed().scheme(uri);
        if (origin.stated().size().isPresent()) {
            return Optional.empty();
        } else if (scheme.equals("simulate")) {
            return Optional.of(Trial.SIMULATED);
        }
        return Optional.of(uri)
                .filter(path -> scheme.equals("file"))
                .map(Scalar::path)
                .filter(Files::isRegularFile);
    }

    /** Only times that the records bring with them tell a rate, and those of a simulation. */
    private static Optional<Double> observed(Origin origin, Map<String, Load> loads) {
        Reading reading = ((Node.Read) origin.instance().node()).reading();
        Setting options = origin.instance().verb().value();
        if (reading.source() instanceof Schedule schedule) {
            return Optional.of(schedule.rate());
        } else if (Endpoints.installed().scheme(options).equals("simulate")) {
            return Optional.of(SimulateConnector.rate(options));
        }
        Timing timing = reading.timing();
        return Optional.ofNullable(loads.get(origin.instance().name()))
                .filter(load -> timing != null
                        && timing.field().isPresent()
                        && load.timeline(0).moments() > 1)
                .map(load -> load.total()
                        * (1 - 1.0 / load.timeline(0).moments())
                        / load.timeline(0).seconds());
    }
}
