package fogline.console;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.cluster.api.SiteNode;
import fogline.cluster.member.Joining;
import fogline.cluster.member.MemberSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleRoutesTest {
    @TempDir
    static Path data;

    private static SiteNode node;

    @BeforeAll
    static void start() throws IOException {
        InetSocketAddress any =
                new InetSocketAddress(InetAddress.getByAddress(MemberSettings.LOOPBACK, new byte[] {127, 0, 0, 1}), 0);
        node = SiteNode.start(
                new SiteNode.Settings(
                        any,
                        any,
                        new Joining.Addresses(List.of()),
                        data,
                        Optional.empty(),
                        "the secret of the test's site"),
                ConsoleRoutes.all(),
                line -> {});
    }

    @AfterAll
    static void stop() throws IOException {
        node.close();
    }

    @ParameterizedTest
    @CsvSource({
        "/, text/html",
        "/js/main.js, text/javascript",
        "/js/editor/editor-page.js, text/javascript",
        "/logo.svg, image/svg+xml"
    })
    void aPageNeedsNoTokenAndCarriesThePolicy(String path, String type) throws Exception {
        HttpResponse<String> page = get(path);
        assertThat(page.statusCode()).isEqualTo(200);
        assertThat(page.headers().firstValue("Content-Type").orElseThrow()).startsWith(type);
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/js/../logo.svg",
                "/js/%2e%2e/logo.svg",
                "/js/..%2Flogo.svg",
                "/js/../../ConsoleRoutes.class",
                "/js/editor",
                "/js/editor/",
                "/js/api-types.d.ts",
                "/js/none.js",
                "/api/flows"
            })
    void nothingElseIsServed(String path) throws Exception {
        assertThat(get(path).statusCode()).isIn(401, 404);
    }

    private static HttpResponse<String> get(String path) throws Exception {
        return HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create(node.url() + path)).build(),
                        HttpResponse.BodyHandlers.ofString());
    }
}
