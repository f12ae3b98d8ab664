package fogline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.cluster.client.SiteAddress;
import fogline.cluster.client.SiteClient;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A node as a real process on loopback. It works in a folder of its own, so it sees no relative path of its users'. */
final class NodeProcess implements AutoCloseable {
    private final Path data;
    private final ProcessBuilder builder;
    private final String address;
    private Process process;
    private String url = "";

    /** @param environment without FOGLINE_TOKEN, the node makes its own */
    NodeProcess(Path data, Map<String, String> environment, String... options) throws IOException {
        this.data = Files.createDirectories(data);
        address = Loopback.HOST + ":" + Loopback.freePort();
        Stream<String> usual = Stream.of("node", "--http", "0", "--port", address, "--data", data.toString());
        builder = FoglineProcess.builder(
                        data, Stream.concat(usual, Stream.of(options)).toArray(String[]::new))
                .redirectError(
                        ProcessBuilder.Redirect.appendTo(data.resolve("log").toFile()));
        builder.environment().remove("FOGLINE_TOKEN");
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Waits until it is ready. */
    String url() throws IOException {
        if (url.isEmpty()) {
            url = Objects.requireNonNullElse(process.inputReader(UTF_8).readLine(), "");
            assertThat(url).as(log()).startsWith("http://127.0.0.1:");
        }
        return url;
    }

    String address() {
        return address;
    }

    long pid() {
        return process.pid();
    }

    void signal(String name) {
        assertThat(FoglineProcess.finish(new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid()))
                        .status())
                .isZero();
    }

    String log() throws IOException {
        return Files.readString(data.resolve("log"));
    }

    /** Runs a command against it, from a user's folder. */
    FoglineProcess.Outcome command(Path folder, String... words) throws IOException {
        ProcessBuilder command = FoglineProcess.builder(folder, words);
        command.environment().put("FOGLINE_URL", url());
        command.environment().put("FOGLINE_TOKEN", token());
        return FoglineProcess.finish(command);
    }

    String token() throws IOException {
        String given = builder.environment().get("FOGLINE_TOKEN");
        return given == null ? Files.readString(data.resolve("token")).strip() : given;
    }

    SiteClient client() throws IOException {
        return new SiteClient(SiteAddress.parse(url()), token());
    }

    /** Sends SIGTERM, and gives the exit status. */
    int terminate() throws InterruptedException {
        process.toHandle().destroy();
        return awaitExit();
    }

    int awaitExit() throws InterruptedException {
        return process.waitFor();
    }

    void startAgain() throws IOException {
        url = "";
        process = builder.start();
    }

    /** Kills it. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
