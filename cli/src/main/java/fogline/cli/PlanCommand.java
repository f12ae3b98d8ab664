package fogline.cli;

import fogline.api.option.FlowException;
import fogline.api.option.Shapes;
import fogline.engine.text.Wording;
import fogline.engine.yaml.Excerpts;
import fogline.planner.drawing.PlanPicture;
import fogline.planner.plan.Plan;
import fogline.planner.plan.PlanFile;
import fogline.planner.plan.Planned;
import fogline.planner.plan.Planner;
import fogline.planner.report.PlanTable;
import fogline.planner.report.Shortfall;
import fogline.planner.sites.Sites;
import fogline.planner.sites.SitesFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.cli.Option;

final class PlanCommand implements Command {
    private static final Option SITES =
            Arguments.valued("sites", "SITES.yaml", "The sites, their limits and the delays between them.");
    private static final Option OUT =
            Arguments.valued("out", "DIR", "The folder for the micro-flows, plan.yaml and plan.svg.");
    private static final Option ALL_AT = Arguments.valued(
            "all-at",
            "SITE",
            "Writes the plan that sends everything to this site, to compare with, whether or not it fits.");
    private static final int MOST_COMMANDS = 12;

    @Override
    public Usage usage() {
        return new Usage(
                "plan",
                FlowArguments.OPERANDS,
                "Decides what runs at which site, and writes each site's micro-flows.",
                List.of(SITES, OUT, ALL_AT, SampleArguments.OPTION, FlowArguments.SET, Arguments.JSON),
                """
                It keeps within each site's bandwidth, cores and memory, and needs no broker. A sample may
                be for one site, as in --sample readings.north=monday.csv. A sites file looks like this:

                  sites:
                    north: {cores: 2, memory: 1GiB, bandwidth: 2Mbit, variables: {MQTT: "10.0.1.5:1883"}}
                    cloud: {cores: 16, broker: "kafka://broker:9092"}
                  delays: [[north, cloud, 40ms]]
                  rates: {readings: 200/s}

                Examples:
                  fogline plan flow.yaml --sites sites.yaml --out plan --sample monday.csv
                  fogline plan flow.yaml --sites sites.yaml --out baseline --all-at cloud
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Path out = OutputFolder.named(arguments, OUT);
        Path sitesPath = arguments.path(SITES).orElseThrow(() -> arguments.wrong("--sites SITES.yaml is missing."));
        FlowArguments given = FlowArguments.of(arguments);
        try {
            return plan(arguments, given, sites(sitesPath, given), out);
        } catch (FlowException e) {
            throw new Refusal(e.mistakes().stream()
                    .collect(Collectors.groupingBy(
                            mistake -> mistake.place().file(), LinkedHashMap::new, Collectors.toList()))
                    .entrySet()
                    .stream()
                    .map(file -> Excerpts.show(file.getValue(), textOf(file.getKey(), given)))
                    .collect(Collectors.joining()));
        }
    }

    private static int plan(Arguments arguments, FlowArguments given, Sites sites, Path out) throws IOException {
        Optional<Integer> allAt =
                arguments.find(ALL_AT, Shapes.SCALAR.map(name -> Sites.position(name, sites.names())));
        Planner planner = SampleArguments.reading(() -> Planner.of(
                given.file(),
                sites,
                given.variables(),
                names -> SampleArguments.files(arguments, names),
                Terminal::warn));
        Planned central = planner.allAt(allAt.orElse(sites.hub()));
        Planned chosen = central;
        if (allAt.isEmpty()) {
            Planner.Choice best = planner.best();
            chosen = best.planned();
            if (!chosen.plan().fits()) {
                System.err.println("fogline: " + Shortfall.of(chosen.plan(), best.proved()));
                return ExitStatus.FAILED;
            }
        }
        Plan plan = chosen.plan();
        Map<String, String> files = chosen.files(out);
        files.put("plan.svg", PlanPicture.svg(plan));
        OutputFolder.replace(out, files, name -> name.endsWith(".yaml") && !name.equals(PlanFile.NAME));
        if (arguments.has(Arguments.JSON)) {
            Map<String, Object> report = PlanFile.tree(plan, sites);
            report.put("all_at_hub", PlanFile.totals(central.plan()));
            System.out.println(Json.line(report));
        } else {
            System.out.println(PlanTable.of(plan, central.plan()) + "\n\n" + commands(plan, out));
        }
        return ExitStatus.DONE;
    }

    private static Sites sites(Path path, FlowArguments given) {
        try {
            return SitesFile.read(path, SitesFile.text(path), given.variables());
        } catch (IOException e) {
            throw Refusal.of(path, e);
        }
    }

    /** Mistakes may be in the flow, the sites file or its matrix. */
    private static String textOf(String file, FlowArguments given) {
        try {
            return file.equals(given.file().path().toString()) ? given.file().text() : SitesFile.text(Path.of(file));
        } catch (IOException | FlowException e) {
            return "";
        }
    }

    private static String commands(Plan plan, Path out) {
        List<Plan.MicroFlow> all = plan.microFlows();
        List<String> lines = new ArrayList<>(List.of("Wrote " + Wording.counted(all.size(), "micro-flow")
                + ", plan.yaml and plan.svg to " + out + ". Run them in any order:"));
        for (Plan.MicroFlow each : all.subList(0, Math.min(all.size(), MOST_COMMANDS))) {
            lines.add("  fogline run "
                    + ShellWords.quoted(out.resolve(each.file()).toString()) + "   # at " + each.site()
                    + (each.variables().isEmpty() ? "" : ", with " + Wording.listed(each.variables()) + " set"));
        }
        if (all.size() > MOST_COMMANDS) {
            lines.add("  and " + (all.size() - MOST_COMMANDS) + " more, which plan.yaml lists");
        }
        boolean addressed = plan.loads().stream()
                .map(Plan.SiteLoad::site)
                .filter(site -> site.address().isEmpty())
                .noneMatch(site -> all.stream().anyMatch(each -> each.site().equals(site.name())));
        if (addressed) {
            lines.add("Or, where a node runs at each site's address, send them all:");
            lines.add("  fogline deploy " + ShellWords.quoted(out.toString()));
        }
        return String.join("\n", lines);
    }
}
