package fogline.cli;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The machine's own Chromium, which can reach nothing but loopback. Without it, the test is skipped. */
final class Chromium implements AutoCloseable {
    private static final List<String> OFFLINE = List.of(
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");

    private final Playwright playwright;
    private final Browser browser;

    Chromium() {
        Path chromium = Programs.assumeInstalled("chromium");
        Path node = Programs.assumeInstalled("node");
        playwright = Playwright.create(new Playwright.CreateOptions()
                .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1", "PLAYWRIGHT_NODEJS_PATH", node.toString())));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(OFFLINE));
    }

    /** It shares nothing with other tabs. */
    ConsoleTab newTab() {
        return new ConsoleTab(browser.newPage(
                new Browser.NewPageOptions().setViewportSize(1360, 860).setLocale("en-GB")));
    }

    @Override
    public void close() {
        browser.close();
        playwright.close();
    }
}
