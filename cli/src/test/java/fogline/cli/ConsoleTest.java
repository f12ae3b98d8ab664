package fogline.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** A site of two nodes, used through Chromium. Each test's last view is kept in {@code target/console}. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ConsoleTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";
    private static final String PASSWORD = "correct-horse-battery";

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    static Path folder;

    private static Chromium chromium;
    private static TwoNodes site;
    private ConsoleTab tab;

    @BeforeAll
    static void start() throws IOException {
        chromium = new Chromium();
        site = new TwoNodes(folder);
        site.awaitWhole();
    }

    @AfterAll
    static void end() {
        if (site != null) {
            site.close();
        }
        if (chromium != null) {
            chromium.close();
        }
    }

    @BeforeEach
    void openTab() {
        tab = chromium.newTab();
    }

    @AfterEach
    void closeTab(TestInfo test) {
        tab.photograph(test.getTestMethod().orElseThrow().getName());
        tab.close();
    }

    @Test
    void onlyTheTokenSignsIn() throws IOException {
        tab.page.navigate(site.first.url() + "/#/nodes");
        for (String wrong : new String[] {"a guess", "“a guess”"}) {
            tab.page.reload();
            tab.page.getByLabel("Token").fill(wrong);
            tab.press("Sign in");
            assertThat(tab.page.getByRole(AriaRole.ALERT)).hasText("That is not the token.");
        }

        tab.page.getByLabel("Token").fill(site.first.token());
        tab.page.keyboard().press("Enter");
        assertThat(tab.page.getByLabel("Node " + site.second.address())).isVisible();
        assertThat(tab.page.context().cookies()).isEmpty();

        tab.press("Sign out");
        assertThat(tab.button("Sign in")).isVisible();
        tab.page.reload();
        assertThat(tab.button("Sign in")).isVisible();
    }

    @Test
    void flowIsWrittenTriedDeployedAndWatched() throws Exception {
        int port = Loopback.freePort();
        Path output = folder.resolve("ovens.jsonl");
        String flow = """
                name: ovens
                steps:
                  readings:
                    read:
                      uri: listen://127.0.0.1:%d/readings
                      fields: {device: string, temp: double}
                  hot:
                    filter: tmep > 60
                """.formatted(port);
        tab.signIn(site.first, "edit");
        tab.write(flow);
        assertThat(tab.page.getByLabel("Mistakes"))
                .containsText(Pattern.compile("Line 8.*tmep.*Did you mean \"temp\""));
        assertThat(tab.page.locator("fog-code .mistake")).isVisible();
        assertThat(tab.button("Deploy")).isDisabled();
        tab.write(flow.replace("tmep", "temp"));
        assertThat(tab.page.getByText("Did you mean")).hasCount(0);

        tab.press("Add a step");
        tab.field("write").check();
        tab.confirm("Next");
        tab.field("Name").fill("alerts");
        tab.field("uri").fill(output.toString());
        tab.confirm("Add");
        assertThat(tab.step("alerts")).isVisible();
        assertThat(tab.editor()).containsText("alerts:");
        assertThat(tab.state()).hasText("No mistakes");
        assertThat(tab.page.locator("fog-code .mistake")).hasCount(0);

        tab.press("Trial run");
        tab.page.getByLabel("Records for readings").fill("device,temp\ncool,20\n" + MARKUP + ",70.5\n");
        tab.press("Run");
        assertThat(tab.cells()).hasText(new String[] {MARKUP, "70.5"});
        assertThat(output).doesNotExist();

        tab.press("Deploy");
        tab.confirm("Deploy");
        assertThat(tab.state()).hasText("Running");
        assertThat(tab.count("Read")).isZero();
        tab.step("hot").click();
        Hosts.patiently().until(() -> {
            TwoNodes.post(port, PASSWORD, "{\"device\": \"" + MARKUP + "\", \"temp\": 80.5}");
            return tab.cells().count() > 0;
        });
        assertThat(tab.cells().first()).hasText(MARKUP);
        tab.awaitCountAbove("Written", 0);

        TwoNodes.post(port, PASSWORD, "{\"device\": \"a\", \"temp\": \"" + MARKUP + "\"}");
        tab.awaitCountAbove("Rejected", 0);
        assertThat(tab.page.locator(".rejects li p")).containsText(Pattern.compile("readings.*[Tt]emp"));
        assertThat(tab.page.locator(".rejects li pre")).containsText(MARKUP);
        assertThat(tab.page.locator("main img, main b")).hasCount(0);
        assertThat(tab.page.waitForDownload(() -> tab.press("Download all")).path())
                .content()
                .contains(MARKUP);
    }

    @Test
    void flowWhoseSourceIsDownLooksItAndKeepsItsPassword() throws Exception {
        try (Socket deadBroker = new Socket()) {
            deadBroker.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            site.deploy(
                    "fridges",
                    "'mqtt://admin:%s@127.0.0.1:%d/fridges', fields: {temp: double}"
                            .formatted(PASSWORD, deadBroker.getLocalPort()));
            tab.signIn(site.first, "flows");
            assertThat(tab.page.locator("tr:has-text('fridges') .badge")).hasText("Disrupted");
            assertThat(tab.page.content()).doesNotContain(PASSWORD);

            tab.follow("fridges");
            assertThat(tab.state()).hasText("Disrupted");
            assertThat(tab.step("in")).containsText("Disrupted");
            tab.step("in").click();
            tab.page.getByText(Pattern.compile("^Notices")).click();
            assertThat(tab.page.getByLabel("Step in")).isVisible();
            assertThat(tab.page.content()).doesNotContain(PASSWORD);

            tab.follow("Edit");
            assertThat(tab.editor()).containsText("mqtt://");
            assertThat(tab.state()).hasText("No mistakes");
            assertThat(tab.page.content()).doesNotContain(PASSWORD);
            tab.step("in").click();
            assertThat(tab.field("uri").inputValue()).contains("mqtt://").doesNotContain(PASSWORD);
            tab.confirm("Cancel");
            tab.press("Download");
            assertThat(tab.page.locator("dialog")).containsText("hidden-password-1");
            assertThat(tab.page.waitForDownload(() -> tab.confirm("Download")).path())
                    .content()
                    .contains("mqtt://")
                    .doesNotContain(PASSWORD);

            tab.page.goBack();
            tab.press("Stop");
            tab.confirm("Stop");
            assertThat(tab.state()).hasText("Stopped");
            assertThat(tab.page.locator("main")).isFocused();
            tab.press("Sign out");
            assertThat(tab.page.getByLabel("Token")).isFocused();
        }
    }

    @Test
    void deployedFlowIsChangedAndKeepsASecretThatThePageNeverSaw() throws Exception {
        int port = Loopback.freePort();
        site.deploy("gate", "'listen://127.0.0.1:%d/readings', token: %s, fields: {n: long}".formatted(port, PASSWORD));
        tab.signIn(site.second, "edit/gate");
        Path output = folder.resolve("changed.jsonl");
        tab.changeOption("out", "uri", output.toString());
        assertThat(tab.editor()).containsText("token:");
        assertThat(tab.page.content()).doesNotContain(PASSWORD);

        tab.follow("Nodes");
        assertThat(tab.page.getByLabel("Leave this page?")).isVisible();
        tab.confirm("Cancel");
        assertThat(tab.page.url()).endsWith("#/edit/gate");

        tab.press("Deploy");
        tab.field("Start afresh").check();
        tab.confirm("Deploy");
        assertThat(tab.state()).hasText("Running");
        TwoNodes.post(port, PASSWORD, "{\"n\": 7}");
        Hosts.patiently().untilAsserted(() -> assertThat(output).content().contains("{\"n\":7}"));
    }

    @Test
    void schemeIsBuiltRunAndUsedInAFlow() throws Exception {
        tab.signIn(site.first, "schemes");
        tab.follow("New scheme");
        SchemeConstructor scheme = new SchemeConstructor(tab);
        scheme.choose("Stream step");
        scheme.type("Doubler");
        scheme.add("Add to fields", "field");
        scheme.choose("Input field");
        scheme.type("double");
        scheme.type("temp");
        scheme.add("Add a statement", "statement");
        scheme.choose("Drop");
        tab.press("Undo");
        assertThat(tab.state()).hasText("2 holes");
        scheme.choose("Set field");
        scheme.type("temp");
        scheme.type("temp * 2");
        scheme.choose("Emit");
        assertThat(tab.state()).hasText("Complete");
        assertThat(scheme.pane("Java")).containsText("class Doubler");
        assertThat(scheme.pane("C++")).containsText("bool process()");

        tab.page.getByLabel("Sample records").fill("{\"temp\": 1.25}\n{\"temp\": 10.25}");
        tab.press("Run");
        assertThat(tab.cells()).hasText(new String[] {"2.5", "20.5"});
        tab.photograph("constructor");
        tab.press("Save");
        tab.field("Name").fill("doubler");
        tab.confirm("Save");
        tab.page.reload();
        assertThat(scheme.pane("The scheme")).containsText("Emit");

        int port = Loopback.freePort();
        Path output = folder.resolve("doubled.jsonl");
        tab.press("Use in a flow");
        tab.changeOption("readings", "uri", "listen://127.0.0.1:" + port + "/readings");
        tab.changeOption("results", "uri", output.toString());
        tab.press("Deploy");
        tab.confirm("Deploy");
        assertThat(tab.state()).hasText("Running");
        TwoNodes.post(port, PASSWORD, "{\"temp\": 3.25}");
        Hosts.patiently().untilAsserted(() -> assertThat(output).content().contains("{\"temp\":6.5}"));

        tab.follow("Schemes");
        assertThat(tab.button("Delete doubler")).isVisible();
    }

    @Test
    void slowFlowShowsItsBottleneckAndItsPlan() throws Exception {
        site.deploy("slow", "'simulate:', rate: 200", "wait: {exec: [sleep, '1'], workers: 8}");
        site.makeEdgeOfPlan("slow");
        tab.signIn(site.first, "plans");
        assertThat(tab.page.getByLabel("Site edge")).containsText("800 bit/s predicted");
        assertThat(tab.page.getByLabel("Link in to cloud")).containsText("far is not deployed here");
        tab.follow("slow");
        assertThat(tab.step("wait")).containsText("Bottleneck");
        assertThat(tab.state()).hasText("Held back");
        tab.press("Stop");
        tab.confirm("Stop");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void flowGoesOnWhenItsNodeIsKilled() throws Exception {
        site.deploy("ticks", "'simulate:', rate: 50");
        NodeProcess home = site.homeOf("ticks");
        NodeProcess survivor = site.otherThan(home);
        tab.signIn(survivor, "flows/ticks");
        assertThat(tab.figure("Home node")).hasText(home.address());
        tab.awaitCountAbove("Read", tab.count("Read"));

        home.close();
        assertThat(tab.figure("Home node")).hasText(survivor.address());
        assertThat(tab.state()).hasText("Running");
        tab.awaitCountAbove("Read", tab.count("Read"));
        tab.follow("Nodes");
        assertThat(tab.page.getByLabel(Pattern.compile("^Node "))).hasCount(1);

        survivor.close();
        assertThat(tab.page.getByRole(AriaRole.ALERT)).containsText("does not answer");
    }
}
