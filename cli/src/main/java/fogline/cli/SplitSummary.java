package fogline.cli;

import fogline.engine.text.Wording;
import fogline.planner.graph.Split;
import fogline.planner.graph.StepGraph;
import fogline.planner.split.Costs;
import fogline.planner.split.Link;
import fogline.planner.split.Via;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@code split} tells people. */
record SplitSummary(FlowDivision division, Path out, Via via) {
    private static final int MOST_LINKS = 12;

    String text() {
        List<String> lines = new ArrayList<>();
        lines.add("Wrote " + Wording.counted(division.parts().size(), "micro-flow") + " to " + out + ". " + basis());
        lines.addAll(parts());
        lines.addAll(links());
        lines.add("");
        lines.add("Run them in any order, with Kafka at " + via.servers() + " or at " + Via.KAFKA_VARIABLE + ":");
        for (String part : division.split().parts()) {
            lines.add("  fogline run "
                    + ShellWords.quoted(out.resolve(part + ".yaml").toString()));
        }
        if (isWorkflow()) {
            lines.add("The part " + division.parts().get(0).name()
                    + " reads the runs, such as {\"run\": \"first\"}, from standard input or INPUT.");
            lines.add("Links carry no files, so all parts need one folder: " + out.resolve("runs") + ", or RUNS.");
        }
        return String.join("\n", lines);
    }

    private String basis() {
        return switch (division.basis()) {
            case ESTIMATES ->
                "Work and bytes are estimates, for " + Wording.grouped(Costs.RECORDS) + " records of each source.";
            case SAMPLE -> "Work and bytes are measured on the sample, and estimated for steps that cannot run on it.";
            case WORKFLOW -> "Work is the tasks' runtime, and bytes are those of the files that they pass on.";
        };
    }

    private List<String> parts() {
        Split split = division.split();
        List<StepGraph.Step> steps = split.graph().steps();
        double total = steps.stream().mapToDouble(StepGraph.Step::work).sum();
        int width = split.parts().stream().mapToInt(String::length).max().orElse(0);
        List<List<StepGraph.Step>> members = new ArrayList<>();
        split.parts().forEach(part -> members.add(new ArrayList<>()));
        for (int step = 0; step < steps.size(); step++) {
            members.get(split.partOf().get(step)).add(steps.get(step));
        }

        List<String> lines = new ArrayList<>(List.of(""));
        for (int part = 0; part < members.size(); part++) {
            String name = split.parts().get(part);
            List<StepGraph.Step> own = members.get(part);
            long percent = Math.round(
                    100 * own.stream().mapToDouble(StepGraph.Step::work).sum() / total);
            lines.add("  " + name
                    + " "
                            .repeat(width
                                    - name.length()
                                    + 5
                                    - Long.toString(percent).length()) + percent
                    + "% of the work, in " + Wording.counted(own.size(), isWorkflow() ? "task" : "step") + ": "
                    + Wording.listed(own.stream().map(StepGraph.Step::name).toList()));
        }
        return lines;
    }

    private List<String> links() {
        List<Link> links = division.parts().stream()
                .flatMap(part -> part.outgoing().stream())
                .toList();
        if (links.isEmpty()) {
            return List.of();
        }
        long bytes = isWorkflow()
                ? division.split().cutBytes()
                : links.stream().mapToLong(Link::bytes).sum();
        List<String> lines = new ArrayList<>(
                List.of("", Wording.counted(links.size(), "link") + ", for " + Wording.grouped(bytes) + " bytes:"));
        for (Link link : links.subList(0, Math.min(links.size(), MOST_LINKS))) {
            lines.add("  " + link.stream() + ", from " + link.fromPart() + " to " + link.toPart() + ": "
                    + Wording.grouped(isWorkflow() ? bytesOfFiles(link) : link.bytes()) + " bytes; "
                    + (link.fields().isEmpty() ? "no fields" : Wording.listed(link.fields())));
        }
        if (links.size() > MOST_LINKS) {
            lines.add("  and " + (links.size() - MOST_LINKS) + " more");
        }
        return lines;
    }

    private long bytesOfFiles(Link link) {
        Split split = division.split();
        return split.graph().edges().stream()
                .filter(edge -> split.graph().steps().get(edge.from()).name().equals(link.step())
                        && split.parts().get(split.partOf().get(edge.to())).equals(link.toPart()))
                .mapToLong(StepGraph.Edge::bytes)
                .sum();
    }

    private boolean isWorkflow() {
        return division.basis() == FlowDivision.Basis.WORKFLOW;
    }
}
