package fogline.cli;

import fogline.cluster.api.SiteNode;
import fogline.cluster.client.SiteAddress;
import fogline.cluster.client.Token;
import fogline.cluster.member.Joining;
import fogline.cluster.member.MemberSettings;
import fogline.console.ConsoleRoutes;
import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.apache.commons.cli.Option;

final class NodeCommand implements Command {
    private static final Option HTTP = Arguments.valued(
            "http", "HOST:PORT", "Where its API listens; off loopback, with HTTPS. Default: 127.0.0.1:8080.");
    private static final Option PORT = Arguments.valued(
            "port", "[HOST:]PORT", "Where other nodes reach it. Default: 5701, on the host of --http.");
    private static final Option DATA = Arguments.valued("data", "DIR", "Its own folder. Default: .fogline/node.");
    private static final Option JOIN =
            Arguments.valued("join", "HOST:PORT,...", "Nodes of the site to join; or multicast, or ec2.");
    private static final Option STORE = Arguments.valued(
            "store",
            "DIR|URI",
            "Where the site keeps flows and checkpoints: a folder that all nodes share, or kafka://HOST:PORT.");

    @Override
    public Usage usage() {
        return new Usage(
                "node",
                List.of(),
                "Starts a node of a site, which runs the flows that are deployed to it.",
                List.of(HTTP, PORT, DATA, JOIN, STORE),
                """
                One node is a site, with its store in its own folder. It prints its URL once it is ready.
                FOGLINE_TOKEN is the site's secret; without it, one is made and kept in DIR/token.
                Whoever has it can run any program as this user. Ctrl-C hands its work to the other nodes.

                Examples:
                  fogline node --data a
                  FOGLINE_TOKEN=$(cat a/token) fogline node --http 8081 --port 5702 --data b --join 127.0.0.1:5701
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        InetSocketAddress api = arguments
                .address(HTTP)
                .orElseGet(() -> new InetSocketAddress(InetAddress.getLoopbackAddress(), SiteAddress.USUAL_PORT));
        String port = arguments.text(PORT).orElse("5701");
        int number = arguments.address(PORT).map(InetSocketAddress::getPort).orElse(5701);
        String host = port.lastIndexOf(':') > 0
                ? port.substring(0, port.lastIndexOf(':'))
                : api.getAddress() != null && api.getAddress().isLoopbackAddress()
                        ? MemberSettings.LOOPBACK
                        : api.getHostString();
        Path data = arguments.path(DATA).orElse(Path.of(".fogline/node"));
        SiteNode.Settings settings = new SiteNode.Settings(
                api,
                InetSocketAddress.createUnresolved(host, number),
                joining(arguments),
                data,
                arguments.text(STORE),
                token(arguments, data));

        try (SiteNode node = SiteNode.start(
                settings,
                ConsoleRoutes.all(),
                line -> System.err.println(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + line))) {
            StopOnSignal.install(node::requestStop);
            System.err.println("The node " + node.address() + " is ready, with the store " + node.store() + ".");
            System.out.println(node.url());
            node.await();
        }
        System.err.println("The node has left its site.");
        return ExitStatus.DONE;
    }

    private static Joining joining(Arguments arguments) {
        try {
            return arguments.has(JOIN)
                    ? Joining.parse(String.join(",", arguments.all(JOIN)))
                    : new Joining.Addresses(List.of());
        } catch (IllegalArgumentException e) {
            throw arguments.wrong("--join: " + e.getMessage());
        }
    }

    private static String token(Arguments arguments, Path data) throws IOException {
        String given = SiteArguments.token(arguments, Token.VARIABLE);
        Path file = data.resolve("token");
        if (!given.isEmpty()) {
            return given;
        } else if (arguments.has(JOIN) && !Files.exists(file)) {
            throw arguments.wrong(
                    "to join a site, a node needs its secret in FOGLINE_TOKEN. A node that was started without one keeps it in the file \"token\" of its --data folder.");
        }
        String kept = Token.keptIn(file);
        System.err.println("Its token is in " + file + ". For the other commands: export FOGLINE_TOKEN=$(cat "
                + ShellWords.quoted(file.toAbsolutePath().toString()) + ")");
        return kept;
    }
}
