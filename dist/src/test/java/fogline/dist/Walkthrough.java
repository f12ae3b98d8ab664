package fogline.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.node.FencedCodeBlock;

/**
 * The {@code sh} blocks of a page, as a reader pastes them into one shell. A {@code text} block right after one shows
 * lines of its output or messages, in order, with {@code …} for any text.
 */
record Walkthrough(List<Paste> pastes) {
    private static final String BREAK = "--- next block ---";

    record Paste(String commands, String shown) {}

    static Walkthrough of(Page page) {
        List<Paste> pastes = new ArrayList<>();
        for (FencedCodeBlock block : page.codeBlocks()) {
            if (block.getInfo().equals("sh")) {
                String shown = block.getNext() instanceof FencedCodeBlock next
                                && next.getInfo().equals("text")
                        ? next.getLiteral()
                        : "";
                // Maven would run this test again.
                pastes.add(new Paste(block.getLiteral().replaceAll("(?m)^mvn .*\n", ""), shown));
            }
        }
        return new Walkthrough(pastes);
    }

    /** Skips if one of the page's ports is taken, since its commands would then talk to another program. */
    void follow(Shell shell, int... ports) {
        assertThat(pastes)
                .as("blocks that show output")
                .anyMatch(paste -> !paste.shown().isEmpty());
        for (int port : ports) {
            assumeFree(port);
        }
        String script = pastes.stream().map(Paste::commands).collect(Collectors.joining("echo '" + BREAK + "'\n"));
        List<String> outputs = List.of(shell.run("exec 2>&1\n" + script).out().split(BREAK, -1));
        assertThat(outputs)
                .zipSatisfy(
                        pastes,
                        (output, paste) ->
                                assertThat(output).as(paste.commands()).containsPattern(linesLike(paste.shown())));
    }

    private static String linesLike(String shown) {
        return shown.lines()
                .map(line -> "^" + Pattern.quote(line).replace("…", "\\E.*\\Q") + "$")
                .collect(Collectors.joining("(?s:.+?)", "(?m)", ""));
    }

    private static void assumeFree(int port) {
        try {
            new ServerSocket(port, 0, InetAddress.getLoopbackAddress()).close();
        } catch (IOException e) {
            abort("port " + port + " is in use");
        }
    }
}
