package fogline.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import fogline.cluster.message.FlowState;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The buttons that hand a flow to another node, or to another site. */
class ConsoleHandoverTest {
    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @Test
    void homeIsDrainedAndThenTheFlowMovesToAnotherSite() throws Exception {
        try (Chromium chromium = new Chromium();
                NodeProcess elsewhere = new NodeProcess(folder.resolve("elsewhere"), Map.of());
                TwoNodes site = new TwoNodes(folder);
                ConsoleTab tab = chromium.newTab()) {
            site.awaitWhole();
            site.deploy("ticks", "'simulate:', rate: 50");
            NodeProcess home = site.homeOf("ticks");
            NodeProcess other = site.otherThan(home);

            tab.signIn(other, "nodes");
            tab.page
                    .getByLabel("Node " + home.address())
                    .locator(tab.button("Drain"))
                    .click();
            tab.confirm("Drain");
            assertThat(home.awaitExit()).isZero();
            assertThat(tab.page.getByLabel(Pattern.compile("^Node "))).hasCount(1);
            assertThat(tab.button("Drain")).isDisabled();
            tab.follow("ticks");
            assertThat(tab.figure("Home node")).hasText(other.address());
            assertThat(tab.state()).hasText("Running");

            tab.press("Move");
            tab.field("A node of that site").fill(elsewhere.url());
            tab.page.locator("dialog").locator(tab.button("Move")).click();
            assertThat(tab.page.locator("dialog").getByRole(AriaRole.ALERT)).containsText("token");
            assertThat(tab.state()).hasText("Running");

            tab.field("Its token").fill(elsewhere.token());
            tab.confirm("Move");
            assertThat(tab.state()).hasText("Moved");
            assertThat(tab.page.content()).doesNotContain(elsewhere.token());
            Hosts.patiently().until(() -> elsewhere.client().flow("ticks").state() == FlowState.RUNNING);
        }
    }
}
