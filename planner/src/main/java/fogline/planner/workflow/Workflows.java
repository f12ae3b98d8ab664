package fogline.planner.workflow;

import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Setting;
import fogline.engine.text.TextFile;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.text.JsonSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads Pegasus DAX 2 and 3, Pegasus 5 YAML, and WfFormat 1.4 and 1.5. The content tells them apart. */
public final class Workflows {
    private static final Set<String> PEGASUS_KEYS = Set.of("pegasus", "jobs");
    private static final Set<String> WF_FORMAT_KEYS = Set.of("schemaVersion", "workflow");
    private static final int MAX_MEBIBYTES = 512;
    private static final String FLOW_KEY = "steps";

    private Workflows() {}

    /** Whether a file starts like a workflow and not like a flow. False if it cannot be read. */
    public static boolean isWorkflow(Path file) {
        try {
            // What is read from a pipe would be missing later.
            String start = Files.isRegularFile(file) ? TextFile.start(file) : "";
            return opensWith(start, '<') || hasWorkflowKey(start);
        } catch (IOException | YamlEngineException | FlowException e) {
            return false;
        }
    }

    /** Reads and checks a workflow. What is wrong in the file is thrown as a {@link FlowException}. */
    public static Workflow read(Path file) throws IOException {
        return new Workflow(file, describe(file, TextFile.read(file, "a workflow", MAX_MEBIBYTES)));
    }

    private static Description describe(Path file, String text) {
        if (opensWith(text, '<')) {
            return DaxReader.read(new XmlElements(file, text));
        }
        Mistakes mistakes = new Mistakes();
        Setting root = looksLikeJson(text)
                ? JsonSettings.read(file, text, WfFormatReader.UNUSED_KEYS)
                : YamlDocument.read(file, text, Variables.AS_TEXT, mistakes).root();
        mistakes.throwIfAny();
        if (root instanceof Setting.Mapping) {
            Fields fields = Fields.of(root);
            if (fields.has(FLOW_KEY)) {
                throw root.mistake("this file has \"steps\", so it is a flow already, or a workflow of another kind."
                        + " Pegasus and WfFormat workflows can be imported.");
            } else if (PEGASUS_KEYS.stream().anyMatch(fields::has)) {
                return PegasusYamlReader.read(fields);
            } else if (WF_FORMAT_KEYS.stream().anyMatch(fields::has)) {
                return WfFormatReader.read(fields);
            }
        }
        throw root.mistake("this is not a workflow that can be imported. Expected <adag> (Pegasus DAX),"
                + " the key \"pegasus\" (Pegasus 5) or the key \"schemaVersion\" (WfFormat).");
    }

    /** JSON has no comments, but its own parser says so best. */
    private static boolean looksLikeJson(String text) {
        return opensWith(text, '{') || opensWith(text, '/');
    }

    private static boolean opensWith(String text, char letter) {
        return text.chars().dropWhile(Character::isWhitespace).findFirst().orElse(0) == letter;
    }

    /** Parses only as far as the first top-level key that tells. JSON is YAML too, but for its tabs. */
    private static boolean hasWorkflowKey(String start) {
        int depth = 0;
        int topLevelNodes = 0;
        for (Event event : new Parse(LoadSettings.builder().build()).parseString(start.replace('\t', ' '))) {
            boolean isKey = depth == 1 && event instanceof NodeEvent && topLevelNodes++ % 2 == 0;
            if (isKey && event instanceof ScalarEvent key) {
                if (key.getValue().equals(FLOW_KEY)) {
                    return false;
                } else if (PEGASUS_KEYS.contains(key.getValue()) || WF_FORMAT_KEYS.contains(key.getValue())) {
                    return true;
                }
            }
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
        }
        return false;
    }
}
