package fogline.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the sources that has never been built. The tests share it, since a build is slow. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CheckoutTest {
    @TempDir
    private static Path elsewhere;

    private static Path checkout;

    @BeforeAll
    static void copySources() throws IOException {
        checkout = Files.createDirectories(elsewhere.resolve("my projects/fog line"));
        Shell shell = new Shell(checkout);
        shell.assumeInstalled("mvn");
        shell.run("tar -c -C '%s' --exclude={target,.git,.fogline,node_modules,./out} . | tar -x"
                .formatted(Shell.CHECKOUT));
        Files.createSymbolicLink(elsewhere.resolve("link"), checkout.resolve("fogline"));
    }

    @Test
    @Order(1)
    void buildsOnceAndRunsFromAnywhere() throws IOException {
        Files.writeString(elsewhere.resolve("é in.txt"), "hello\n");
        Files.writeString(elsewhere.resolve("my flow.yaml"), "steps: {in: {read: é in.txt}, out: {write: '-'}}");
        String command = "LC_ALL=C ./link run 'my flow.yaml'";

        Shell.Outcome first = new Shell(elsewhere).run(command);
        assertThat(first.err()).startsWith("Building");
        assertThat(first.out()).isEqualTo("{\"payload\":\"hello\"}\n");
        assertThat(new Shell(elsewhere).run(command).err()).startsWith("my flow: read 1 record");
    }

    @Test
    @Order(2)
    void theReadmeWorksAsWritten() throws IOException {
        Walkthrough.of(Page.read(checkout.resolve("README.md"))).follow(new Shell(checkout), 8080, 8081, 5701, 5702);
    }

    @Test
    @Order(3)
    void theTutorialWorksAsWritten() throws IOException {
        Walkthrough.of(Page.read(checkout.resolve("docs/tutorial.md")))
                .follow(new Shell(checkout), 1884, 9092, 8081, 8082, 8083, 5701, 5702, 5703);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aBrokenSourceIsReported() throws IOException {
        Files.writeString(checkout.resolve("api/src/main/java/fogline/api/data/Field.java"), "broken");
        Shell.Outcome broken = new Shell(checkout).attempt("./fogline --version");
        assertThat(broken.err()).contains("Field.java", "the build failed");
        assertThat(broken.status()).isEqualTo(1);
    }
}
