package fogline.cli;

import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.file.FileErrors;
import fogline.engine.sizing.Usage;
import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.cli.Option;

final class SandboxCommand implements Command {
    /** The brokers are large, so the launcher fetches them, and puts them on the class path, for this command alone. */
    private static final String BROKERS = "fogline.sandbox.Sandbox";

    private static final Option KAFKA =
            Arguments.valued("kafka-port", "PORT", "Kafka's port: 9092 by default, 0 for any.");
    private static final Option MQTT =
            Arguments.valued("mqtt-port", "PORT", "MQTT's port: 1883 by default, 0 for any.");

    @Override
    public Usage usage() {
        return new Usage(
                "sandbox",
                List.of(),
                "Starts a Kafka and an MQTT broker on this machine, for trying things out.",
                List.of(KAFKA, MQTT),
                """
                It prints their URIs once they are ready. Only this machine can reach them. MQTT is version 3.1.1 or 5.
                Ctrl-C stops them, and deletes all that they hold.
                """);
    }

    @Override
    public int run(Arguments arguments) {
        Shape<Integer> port = Shapes.SCALAR.map(SandboxCommand::port);
        int kafka = arguments.find(KAFKA, port).orElse(9092);
        int mqtt = arguments.find(MQTT, port).orElse(1883);
        CompletableFuture<Closeable> started = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(started)));
        try {
            started.complete(start(kafka, mqtt));
        } finally {
            started.cancel(false);
        }
        System.out.println(started.join());
        System.err.println("The brokers are ready. Ctrl-C stops them, and deletes all that they hold.");
        return new CompletableFuture<Integer>().join();
    }

    private static Closeable start(int kafka, int mqtt) {
        try {
            return Class.forName(BROKERS)
                    .asSubclass(Closeable.class)
                    .getConstructor(int.class, int.class)
                    .newInstance(kafka, mqtt);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof IOException failure) {
                throw new Refusal("fogline sandbox: " + failure.getMessage()
                        + ". --kafka-port and --mqtt-port choose other ports.\n");
            }
            throw new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new Refusal(
                    "fogline sandbox: an installed Fogline has no brokers, since they are large. Run ./fogline sandbox in a checkout.\n");
        }
    }

    /** Waits for a start that is under way, so that an early Ctrl-C leaves nothing behind. */
    private static void stop(CompletableFuture<Closeable> started) {
        Closeable brokers = started.exceptionally(failure -> null).join();
        if (brokers != null) {
            try {
                brokers.close();
                Runtime.getRuntime().halt(ExitStatus.DONE);
            } catch (IOException e) {
                System.err.println("fogline sandbox: " + FileErrors.describe(e));
            }
        }
    }

    private static int port(Scalar written) {
        if (!written.text().matches("\\d{1,5}") || Integer.parseInt(written.text()) > 65_535) {
            throw written.mistake(written + " is not a port, which is a number up to 65535.");
        }
        return Integer.parseInt(written.text());
    }
}
