package fogline.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;

/** Fills the chosen hole on the console's constructor page. Each action returns once the scheme shows it. */
record SchemeConstructor(ConsoleTab tab) {
    void choose(String element) {
        Locator offered = pane("Elements that fit").getByText(element, new Locator.GetByTextOptions().setExact(true));
        adding(element, offered::click);
    }

    void type(String text) {
        adding(text, () -> {
            tab.page.getByPlaceholder("Type the").fill(text);
            tab.page.keyboard().press("Enter");
        });
    }

    /** Presses a button that makes a hole. */
    void add(String button, String kind) {
        adding("Hole for " + kind, () -> tab.press(button));
    }

    Locator pane(String name) {
        return tab.page.getByLabel(name, new Page.GetByLabelOptions().setExact(true));
    }

    private void adding(String part, Runnable action) {
        Locator parts = pane("The scheme").locator(tab.button(part));
        int before = parts.count();
        action.run();
        assertThat(parts).hasCount(before + 1);
    }
}
