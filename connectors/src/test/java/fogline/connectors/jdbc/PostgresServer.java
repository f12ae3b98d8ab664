package fogline.connectors.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fogline.sandbox.Loopback;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A PostgreSQL cluster of a test's own, on a free loopback port. The test is skipped where none is installed. */
public final class PostgresServer implements Closeable {
    public static final String USER = "tester";
    public static final String PASSWORD = "s3cr3t-Zq";

    /** The server refuses to run as root. */
    private static final boolean AS_ROOT = System.getProperty("user.name").equals("root");

    private final Path programs;
    private final Path folder;
    private final int port;

    public PostgresServer() throws IOException {
        File[] versions = new File("/usr/lib/postgresql").listFiles(each -> new File(each, "bin/initdb").exists());
        assumeTrue(versions != null && versions.length > 0, "the postgresql package is not installed");
        programs = versions[0].toPath().resolve("bin");
        folder = Files.createTempDirectory("postgres");
        Files.writeString(folder.resolve("password"), PASSWORD);
        if (AS_ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        port = Loopback.freePort();
        run(
                "initdb",
                "-D",
                "data",
                "-U",
                USER,
                "--pwfile=password",
                "--auth=password",
                "--no-sync",
                "--no-locale",
                "-E",
                "UTF8");
        start();
    }

    public int port() {
        return port;
    }

    /** With the credentials. */
    public String uri() {
        return uri(port);
    }

    public static String uri(int port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=" + USER + "&password=" + PASSWORD;
    }

    public void start() throws IOException {
        String settings = "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off";
        run("pg_ctl", "-D", "data", "-l", "log", "-o", settings, "start");
    }

    /** Stops it as a power cut would. */
    public void stop() throws IOException {
        run("pg_ctl", "-D", "data", "-m", "immediate", "stop");
    }

    @Override
    public void close() throws IOException {
        if (Files.exists(folder.resolve("data/postmaster.pid"))) {
            stop();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    private void run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(AS_ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(said).isZero();
    }
}
