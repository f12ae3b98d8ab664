package fogline.planner.split;

import static fogline.planner.yaml.YamlText.commented;
import static fogline.planner.yaml.YamlText.escaped;
import static fogline.planner.yaml.YamlText.map;
import static fogline.planner.yaml.YamlText.written;

import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.text.Settings;
import fogline.planner.yaml.YamlText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Gives the text of each micro-flow. Values are written as the flow's file has them, so no variable is ever filled. */
public final class Rewriter {
    private final CheckedFlow flow;
    private final Setting.Mapping root;
    private final Scalar name;
    private final String folder;
    private final String command;
    private final Comments comments;
    private final LinkSteps ends;

    /** For files that will lie in {@code destination}. */
    public Rewriter(CheckedFlow flow, Path destination, Via via) throws IOException {
        this(flow, destination, link -> via, "split");
    }

    /**
     * With a broker for each link.
     *
     * @param command the one that writes the files, which each of them names
     */
    public Rewriter(CheckedFlow flow, Path destination, Function<Link, Via> via, String command) throws IOException {
        this.command = command;
        this.flow = flow;
        this.root = flow.flow().written();
        this.name = root.find("name").map(Shapes.SCALAR::read).orElseGet(this::nameOfFile);
        this.folder = Rebasing.folder(flow, destination);
        this.comments = new Comments(flow.file().text());
        this.ends = new LinkSteps(name, via);
    }

    /** The flow's name, with nothing in it that a variable gave. */
    public String flowName() {
        return name.written().equals(name.text()) ? name.text() : flow.file().stem();
    }

    /** The same for people, without what only keeps flows of one file name apart. */
    public String title() {
        return root.find("name").isPresent() ? flowName() : flow.file().stem();
    }

    public String text(Part part) {
        // The name is that of its state folder too, so each part needs its own.
        String start = root.find("name").isPresent() ? name.written() : escaped(name.text());
        Map<String, Object> file = map("name", written(start + "-" + escaped(part.name())), "part", part.name());
        file.put(YamlDocument.FOLDER, commented("Relative paths start here, as in the whole flow.", written(folder)));
        root.find("rejects").ifPresent(rejects -> file.put("rejects", PartRejects.of(rejects, part.name())));
        root.find("journal").ifPresent(journal -> file.put("journal", journal));
        file.put("steps", PartSteps.of(part, comments, ends));
        List<Object> tests = PartTests.of(flow, part);
        if (!tests.isEmpty()) {
            file.put("tests", tests);
        }
        String origin = "The part " + part.name() + " of " + flowName() + ", written by fogline " + command
                + ". To change it, edit the whole flow and " + command + " again.";
        String header = comments.header();
        return YamlText.flow(commented(header.isEmpty() ? origin : origin + "\n\n" + header, file));
    }

    private Scalar nameOfFile() {
        return Settings.scalar(flow.sharedName(), false, root.place());
    }
}
