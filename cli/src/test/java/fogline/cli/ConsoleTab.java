package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The console in one tab, found and worked as a user would. Closing it fails if any page has had an error. */
final class ConsoleTab implements AutoCloseable {
    private static final double PATIENCE_MILLIS = 1000.0 * Integer.getInteger("fogline.patience", 60);

    final Page page;
    private final List<String> errors = new ArrayList<>();

    ConsoleTab(Page page) {
        this.page = page;
        page.setDefaultTimeout(PATIENCE_MILLIS);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        page.addInitScript("""
                addEventListener("securitypolicyviolation", (event) =>
                    console.error(`${event.violatedDirective} refused ${event.blockedURI} in ${event.sourceFile}`));
                """);
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            // Chromium also logs each refusal of the API, which the pages expect and show.
            boolean refusal = message.text().startsWith("Failed to load resource")
                    && message.location().contains("/api/")
                    && !message.text().contains("status of 500");
            if (message.type().equals("error") && !refusal) {
                errors.add(message.text() + " at " + message.location());
            }
        });
        page.onDialog(dialog -> {
            errors.add("a script opened a dialog: " + dialog.message());
            dialog.dismiss();
        });
    }

    void signIn(NodeProcess node, String place) throws IOException {
        page.navigate(node.url() + "/#/" + place);
        page.getByLabel("Token").fill(node.token());
        press("Sign in");
        button("Sign out").waitFor();
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    void press(String button) {
        button(button).click();
    }

    void follow(String link) {
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(link).setExact(true))
                .click();
    }

    /** The field of the open dialog whose label starts with this word. */
    Locator field(String label) {
        return page.locator("dialog").getByLabel(Pattern.compile("^\\s*" + label + "(?![a-z_])"));
    }

    /** Presses a button of the open dialog, and waits until that has closed. */
    void confirm(String button) {
        Locator pressed = page.locator("dialog").locator(button(button));
        pressed.click();
        PlaywrightAssertions.assertThat(pressed.or(page.locator("dialog").locator(button("Working…"))))
                .hasCount(0);
    }

    Locator step(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(Pattern.compile("^" + name + ",")));
    }

    void changeOption(String step, String option, String value) {
        step(step).click();
        field(option).fill(value);
        confirm("Apply");
    }

    /** The badge beside the page's title. */
    Locator state() {
        return page.locator(".page > .heading .badge");
    }

    /** One of the figures at the top of a flow's page. */
    Locator figure(String label) {
        return page.locator(".page > .figures dt:text-is('" + label + "') + dd");
    }

    /** A figure's count, without the rate that follows it. */
    long count(String label) {
        return Long.parseLong(figure(label).innerText().split(" ", 2)[0].replace(",", ""));
    }

    void awaitCountAbove(String label, long count) {
        Hosts.patiently().until(() -> count(label) > count);
    }

    /** Pastes over all that the editor holds. */
    void write(String text) {
        page.locator("fog-code:not([readonly]) .ace_content").click();
        page.keyboard().press("ControlOrMeta+A");
        page.keyboard().insertText(text);
    }

    Locator editor() {
        return page.locator("fog-code:not([readonly]) .ace_text-layer");
    }

    /** The cells of the records that show. */
    Locator cells() {
        return page.locator(".records td:visible");
    }

    /** Keeps a picture of how the test left the page. */
    void photograph(String name) {
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "console", name + ".png")));
    }

    @Override
    public void close() {
        page.close();
        assertThat(errors).as("errors in the page").isEmpty();
    }
}
