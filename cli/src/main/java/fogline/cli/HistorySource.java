package fogline.cli;

import fogline.cluster.message.RunJson;
import fogline.engine.journal.History;
import fogline.engine.journal.RunReport;
import fogline.engine.text.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where {@code history} finds a flow's runs. They come oldest first. */
sealed interface HistorySource {
    Stream<RunReport> all() throws IOException;

    Stream<RunReport> latest(long count) throws IOException;

    /** Ends the command if there is none. */
    RunReport find(String numberOrName) throws IOException;

    /** What to say when it has no such runs. */
    String lacks(String runs);

    /** The journal of a flow of {@code run}. */
    record InFolder(Path folder, History history) implements HistorySource {
        static InFolder of(Path folder) throws IOException {
            return new InFolder(folder, History.of(folder));
        }

        @Override
        public Stream<RunReport> all() {
            return history.all();
        }

        @Override
        public Stream<RunReport> latest(long count) {
            return history.latest(count);
        }

        @Override
        public RunReport find(String numberOrName) {
            return history.find(numberOrName)
                    .orElseThrow(() -> new Refusal("fogline: the journal in " + folder + " has no run \""
                            + HistoryText.visible(numberOrName) + "\"." + whatIsCut() + "\n"));
        }

        @Override
        public String lacks(String runs) {
            return Files.isDirectory(folder)
                    ? "There are no " + runs + " in " + folder + "." + whatIsCut()
                    : "There is no journal in " + folder
                            + ". A flow starts one when it runs, if it has schedule, call, exec, java or gather, or says \"journal: true\".";
        }

        private String whatIsCut() {
            return history.isCut() ? " Its oldest runs have made way; the flow's \"journal\" sets its size." : "";
        }
    }

    /** The journal of a deployed flow. */
    record OnSite(NamedFlow flow) implements HistorySource {
        @Override
        public Stream<RunReport> all() throws IOException {
            return latest(Long.MAX_VALUE);
        }

        @Override
        public Stream<RunReport> latest(long count) throws IOException {
            List<RunReport> runs = flow.site().runs(flow.name(), count);
            if (count > runs.size() && runs.size() == RunJson.MOST_LISTED) {
                System.err.println("A site lists only its latest " + Wording.grouped(runs.size()) + " runs.");
            }
            return runs.stream();
        }

        @Override
        public RunReport find(String numberOrName) throws IOException {
            return flow.site().run(flow.name(), numberOrName);
        }

        @Override
        public String lacks(String runs) {
            return "There are no " + runs + " of " + flow.name() + " at "
                    + flow.site().address() + ".";
        }
    }
}
