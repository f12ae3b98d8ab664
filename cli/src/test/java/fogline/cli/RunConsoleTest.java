package fogline.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The console of {@code run --console}, used through Chromium. */
class RunConsoleTest {
    private static final Pattern ADDRESS = Pattern.compile("the console is at (\\S+)\n");

    @TempDir
    Path folder;

    @Test
    void printedAddressShowsTheFlowWhichCanBeTriedAndStopped() throws Exception {
        Files.writeString(folder.resolve("local.yaml"), """
                name: local
                steps:
                  readings:
                    read: {uri: "simulate:", rate: 50}
                  marked:
                    set: {note: "'<b>bold</b>'"}
                  out:
                    write: out.jsonl
                """);
        Path log = folder.resolve("log");
        ProcessBuilder command =
                FoglineProcess.builder(folder, "run", "local.yaml", "--console").redirectError(log.toFile());
        command.environment().remove("FOGLINE_TOKEN");
        Process run = command.start();
        try (Chromium chromium = new Chromium();
                ConsoleTab tab = chromium.newTab()) {
            Matcher address = Hosts.patiently().until(() -> ADDRESS.matcher(Files.readString(log)), Matcher::find);
            tab.page.navigate(address.group(1));
            assertThat(tab.state()).hasText("Running");
            assertThat(tab.page.url()).endsWith("/#/flows/local").doesNotContain("token");
            tab.awaitCountAbove("Read", tab.count("Read"));
            tab.step("marked").click();
            assertThat(tab.cells().last()).hasText("<b>bold</b>");
            tab.press("Close");
            assertThat(tab.step("marked")).isFocused();

            tab.follow("Nodes");
            assertThat(tab.page.getByLabel(Pattern.compile("^Node "))).hasCount(1);
            tab.follow("Flows");
            tab.follow("Try changes");
            assertThat(tab.state()).hasText("No mistakes");
            assertThat(tab.button("Deploy")).hasCount(0);

            tab.page.goBack();
            tab.press("Stop");
            tab.confirm("Stop");
            assertThat(tab.page.locator("h1")).hasText("This console has ended");
            Hosts.patiently().until(() -> !run.isAlive());
            assertThat(run.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            run.destroyForcibly().onExit().join();
        }
    }

    @Test
    void theTerminalIsToldOfAnOutageWithoutTheVariablesInTheUrl() throws Exception {
        try (Socket dead = new Socket()) {
            dead.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            Files.writeString(folder.resolve("down.yaml"), """
                    steps:
                      in: {read: {uri: "http://127.0.0.1:%d/${FEED}", poll: 1s, fields: {x: long}}}
                      out: {write: out.jsonl}
                    """.formatted(dead.getLocalPort()));
            Path log = folder.resolve("log");
            Process run = FoglineProcess.builder(folder, "run", "down.yaml", "--set", "FEED=sesame")
                    .redirectError(log.toFile())
                    .start();
            try {
                assertThat(Hosts.patiently().until(() -> Files.readString(log), said -> said.contains("trying again")))
                        .contains(dead.getLocalPort() + "/***")
                        .doesNotContain("sesame");
            } finally {
                run.destroyForcibly().onExit().join();
            }
        }
    }
}
