package fogline.connectors;

import fogline.api.data.Names;
import fogline.api.io.Endpoint;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * {@code SCHEME://[USER[:PASSWORD]@]HOST[:PORT][,…]/REST}. {@link java.net.URI} cannot read these, since a topic may
 * hold {@code #}, braces and spaces. Neither its mistakes nor its text show the credentials.
 *
 * @param scheme in lower case
 * @param rest all after the first slash, letter for letter; perhaps nothing
 */
public record BrokerUri(
        String scheme, List<Server> servers, Optional<String> user, Optional<String> password, String rest) {
    public static final Option<String> USER =
            Option.optional("user", Shapes.TEXT, "The name to log in with. It may also stand in the URI.");
    public static final Option<String> PASSWORD = Option.optional(
            "password", Shapes.TEXT, "The password, best given as `${NAME}`. It may also stand in the URI.");

    private static final Pattern PARTS =
            Pattern.compile("(\\w+)://(?:([^/:]*)(?::([^/]*))?@)?([^/@]*)(?:/(.*))?", Pattern.DOTALL);
    private static final Pattern SERVER = Pattern.compile("(?:\\[([\\w:.%]+)]|([\\p{L}\\p{N}._-]+))(?::(\\d{1,5}))?");
    private static final int LAST_PORT = 65_535;

    /** The host is a name or an address, without brackets. */
    public record Server(String host, int port) {
        @Override
        public String toString() {
            return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
        }
    }

    /** Reads a step's URI. The options {@link #USER} and {@link #PASSWORD} win over what it says. */
    public static BrokerUri of(Endpoint endpoint, int defaultPort) {
        Scalar uri = endpoint.uri();
        Matcher parts = PARTS.matcher(uri.text());
        if (!parts.matches()) {
            throw malformed(uri);
        }
        return new BrokerUri(
                Names.fold(parts.group(1)),
                Arrays.stream(parts.group(4).split(",", -1))
                        .map(server -> server(uri, server.strip(), defaultPort))
                        .toList(),
                endpoint.options().find(USER).or(() -> unescaped(uri, parts.group(2))),
                endpoint.options().find(PASSWORD).or(() -> unescaped(uri, parts.group(3))),
                Objects.requireNonNullElse(parts.group(5), ""));
    }

    /** {@code HOST:PORT}, or several with commas between. */
    public String address() {
        return servers.stream().map(Server::toString).collect(Collectors.joining(","));
    }

    @Override
    public String toString() {
        return scheme + "://" + address() + "/" + rest;
    }

    private static Server server(Scalar uri, String text, int defaultPort) {
        Matcher parts = SERVER.matcher(text);
        if (!parts.matches()) {
            throw malformed(uri);
        }
        int port = parts.group(3) == null ? defaultPort : Integer.parseInt(parts.group(3));
        if (port < 1 || port > LAST_PORT) {
            throw uri.mistake("the port must be from 1 to " + LAST_PORT + ".");
        }
        return new Server(Objects.requireNonNullElse(parts.group(1), parts.group(2)), port);
    }

    private static Optional<String> unescaped(Scalar uri, @Nullable String part) {
        try {
            return Optional.ofNullable(part)
                    .map(text -> URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException e) {
            throw uri.mistake(
                    "write a \"%\" in the URI's user or password as %25, or use the options \"user\" and \"password\".");
        }
    }

    private static FlowException malformed(Scalar uri) {
        String scheme = uri.text().substring(0, uri.text().indexOf(':'));
        return uri.mistake("this URI should look like " + scheme + "://HOST:PORT/TOPIC."
                + (uri.text().contains("@")
                        ? " Write a \"/\" in a password as %2F, or use the option \"password\"."
                        : ""));
    }
}
