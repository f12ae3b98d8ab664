package fogline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.flow.FlowFile;
import fogline.engine.text.Wording;
import fogline.planner.workflow.Workflow;
import fogline.planner.workflow.Workflows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

final class ImportCommand implements Command {
    @Override
    public Usage usage() {
        return new Usage(
                "import", List.of("WORKFLOW"), "Prints a flow for a Pegasus or WfFormat workflow.", List.of(), """
                It reads Pegasus DAX 2 and 3, Pegasus 5 YAML, and WfFormat 1.4 and 1.5, and runs nothing.
                Each record that enters the flow is one run of the workflow, in a folder of its own.

                Example:
                  fogline import montage.dax > flow.yaml
                  echo '{"run": "first"}' | fogline run flow.yaml
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Path file = Path.of(arguments.operand(0));
        Workflow workflow = read(file);
        String flow = workflow.toFlow(Optional.empty());
        int bytes = flow.getBytes(UTF_8).length;
        if (bytes > FlowFile.MAX_BYTES) {
            throw new Refusal("fogline: " + file + ": its flow would take " + (bytes >> 20)
                    + " MiB, and a flow may have " + (FlowFile.MAX_BYTES >> 20) + " MiB.\n");
        }
        Terminal.deliver("the flow", flow);
        System.err.println("imported "
                + Wording.counted(workflow.graph().steps().size(), "task") + " and "
                + Wording.counted(workflow.graph().edges().size(), "edge") + " from " + workflow.format() + ".");
        return ExitStatus.DONE;
    }

    /** The workflow of any command. Its notices are printed, and its mistakes end the command. */
    static Workflow read(Path file) {
        Workflow workflow = InputFile.read(file, Workflows::read);
        workflow.notices().forEach(Terminal::note);
        return workflow;
    }
}
