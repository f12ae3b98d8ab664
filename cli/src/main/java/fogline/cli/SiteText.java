package fogline.cli;

import fogline.cluster.client.SiteAddress;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.NodeStatus;
import fogline.cluster.message.Notice;
import fogline.cluster.message.SiteStatus;
import fogline.engine.state.Counts;
import fogline.engine.text.Wording;
import fogline.planner.text.TextColumns;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A site's flows and nodes, for people. Text from a site cannot steer the terminal. */
final class SiteText {
    private SiteText() {}

    static String summary(FlowStatus flow, SiteAddress site) {
        Counts counts = flow.counts();
        String line = plain(flow.name()) + ": " + flow.state() + " at " + site;
        if (flow.message().isPresent()) {
            return flow.state() == FlowState.MOVED
                    ? plain(flow.name() + ": " + flow.message().get())
                    : line + ": " + plain(flow.message().get());
        } else if (flow.state() != FlowState.FINISHED) {
            return line;
        }
        return line + "; read " + Wording.counted(counts.read(), "record")
                + " and wrote " + Wording.grouped(counts.written())
                + (counts.rejected() == 0
                        ? ""
                        : "; rejected " + Wording.grouped(counts.rejected()) + ", see fogline status "
                                + ShellWords.quoted(plain(flow.name())) + " --rejects");
    }

    /** Those of its present revision, without the failure that its summary tells. */
    static List<String> newNotices(FlowStatus flow, Set<Notice> shown) {
        return flow.notices().stream()
                .filter(notice -> notice.revision() == flow.revision()
                        && !shown.contains(notice)
                        && !notice.text().startsWith("failed: "))
                .map(notice -> plain(notice.text()))
                .toList();
    }

    static String of(SiteStatus site) {
        String flows = table(
                List.of("flow", "state", "home", "read", "written", "rejected", ""),
                site.flows().stream()
                        .map(flow -> List.of(
                                flow.name(),
                                flow.state().toString(),
                                flow.home().orElse(""),
                                Wording.grouped(flow.counts().read()),
                                Wording.grouped(flow.counts().written()),
                                Wording.grouped(flow.counts().rejected()),
                                flow.message()
                                        .flatMap(message -> message.lines().findFirst())
                                        .orElse("")))
                        .toList());
        return table(
                        List.of("node", "api", "cores", "cpu", "heap"),
                        site.nodes().stream().map(SiteText::row).toList()) + "\n"
                + (site.flows().isEmpty() ? "There are no flows.\n" : flows);
    }

    static String of(FlowStatus flow, SiteAddress site) {
        StringBuilder text =
                new StringBuilder(summary(flow, site) + "\nRevision " + flow.revision() + ", since " + flow.since()
                        + flow.home().map(home -> ", with its home on " + home).orElse("")
                        + ". Relative paths start at " + plain(flow.folder()) + "\n");
        if (!flow.steps().isEmpty()) {
            text.append('\n')
                    .append(table(
                            List.of("step", "in", "out", "rejects", "event time"),
                            flow.steps().stream()
                                    .map(step -> List.of(
                                            step.name(),
                                            Wording.grouped(step.recordsIn()),
                                            Wording.grouped(step.recordsOut()),
                                            Wording.grouped(step.rejects()),
                                            step.watermark()
                                                    .map(Instant::toString)
                                                    .orElse("")))
                                    .toList()));
        }
        List<Notice> present = flow.notices().stream()
                .filter(notice -> notice.revision() == flow.revision())
                .toList();
        text.append(present.isEmpty() ? "" : "\n");
        present.forEach(notice ->
                text.append(notice.time().truncatedTo(ChronoUnit.SECONDS) + "  " + plain(notice.text()) + "\n"));
        return text.toString();
    }

    private static List<String> row(NodeStatus node) {
        return node.load()
                .map(load -> List.of(
                        node.address(),
                        node.api(),
                        Integer.toString(load.cores()),
                        Math.round(load.cpu() * 100) + "%",
                        (load.heapUsed() >> 20) + " of " + (load.heapLimit() >> 20) + " MiB"))
                .orElse(List.of(node.address(), node.api(), "", "", "no answer"));
    }

    private static String table(List<String> heading, List<List<String>> rows) {
        List<List<String>> all = Stream.concat(Stream.of(heading), rows.stream())
                .map(row -> row.stream().map(SiteText::plain).toList())
                .toList();
        return TextColumns.lines(all, "  ").collect(Collectors.joining("\n", "", "\n"));
    }

    private static String plain(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n]]", "?");
    }
}
