package fogline.connectors.http.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Names;
import fogline.api.io.Endpoint;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.connectors.BrokerUri;
import fogline.connectors.tls.Tls;
import fogline.engine.endpoint.Secrets;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The server that a source or sink calls. As text it has no credentials and no query, so that messages can show it.
 *
 * @param uri without credentials
 * @param headers the user's own, credentials among them
 */
public record Target(URI uri, Map<String, String> headers, Tls tls, Duration timeout) {
    public static final Option<List<Named<Scalar>>> HEADERS = Option.optional(
            "headers",
            Shapes.mapOf(Shapes.SCALAR),
            "Headers to send, such as `{Authorization: \"Bearer ${TOKEN}\"}`. Like `token`, `user` and `password`, they never"
                    + " follow a redirect to another server.");
    private static final Option<Long> TIMEOUT = Option.withDefault(
            "timeout",
            Quantities.DURATION.where(
                    nanos -> nanos >= TimeUnit.MILLISECONDS.toNanos(10) && nanos <= TimeUnit.DAYS.toNanos(365),
                    "a timeout is from 10ms to 365d."),
            "1m",
            "How long the server may be silent before the connection is taken for dead and made again.");
    public static final Option<String> TOKEN = Option.optional(
            "token",
            Shapes.TEXT
                    .map(String::strip)
                    .where(token -> token.matches("[!-~]*"), "a token is ASCII text without spaces."),
            "A bearer token, best given as `${NAME}`. An empty one is not sent.");
    public static final List<Option<?>> OPTIONS = List.of(
            TOKEN, HEADERS, BrokerUri.USER, BrokerUri.PASSWORD, TIMEOUT, Tls.CA, Tls.CERTIFICATE, Tls.PRIVATE_KEY);

    /** How much of a server's words to read for {@link #quote}. */
    public static final int READ_FOR_QUOTE = 16 << 10;

    private static final int LONGEST_QUOTE = 200;
    private static final Pattern BASIC = Pattern.compile("Basic ((?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2,3})?)=*");
    private static final String AUTHORIZATION = "Authorization";
    private static final Pattern HEADER_NAME = Pattern.compile("[-!#$%&'*+.^_`|~0-9A-Za-z]+");
    public static final Pattern HEADER_VALUE = Pattern.compile("[\\t\\x20-\\x7E]*");
    private static final Pattern OWN_HEADERS =
            Pattern.compile("(?i)connection|content-length|expect|host|upgrade|transfer-encoding|idempotency-key"
                    + "|sec-websocket-(accept|extensions|key|version)");

    public static Target of(Endpoint endpoint) {
        Options options = endpoint.options();
        return of(parse(endpoint.uri(), endpoint.uri().text()), options, Duration.ofNanos(options.get(TIMEOUT)));
    }

    public static Target of(URI written, Options options, Duration timeout) {
        String scheme = Names.fold(written.getScheme());
        if (scheme.equals("http") || scheme.equals("ws")) {
            Tls.refuse(options, scheme + "s");
        }
        Map<String, String> headers = headers(options);
        basicCredentials(written, options).ifPresent(value -> {
            if (headers.put(AUTHORIZATION, value) != null) {
                throw new FlowException(options.place(HEADERS), "give either a user or an Authorization header.");
            }
        });
        options.find(TOKEN).filter(token -> !token.isEmpty()).ifPresent(token -> {
            if (headers.put(AUTHORIZATION, "Bearer " + token) != null) {
                throw new FlowException(
                        options.place(TOKEN), "give only one of a token, a user and an Authorization header.");
            }
        });
        String query = written.getRawQuery() == null ? "" : "?" + written.getRawQuery();
        URI uri = URI.create(scheme + "://" + address(written) + written.getRawPath() + query);
        return new Target(uri, headers, Tls.of(options), timeout);
    }

    /** A URI with a host. The mistakes do not quote it, since it may hold a password. */
    public static URI parse(Scalar place, String text) {
        try {
            URI uri = new URI(text).parseServerAuthority();
            if (uri.getHost() == null) {
                throw place.mistake(
                        "the URI names no host. Write one such as " + uri.getScheme() + "://HOST:PORT/PATH.");
            } else if (uri.getPort() == 0 || uri.getPort() > 0xFFFF) {
                throw place.mistake("a port is a number from 1 to 65535.");
            }
            return uri;
        } catch (URISyntaxException e) {
            throw place.mistake("this is not a URI: " + Names.fold(e.getReason())
                    + ". Write a special character in a password, path or query as %XX, such as %20 for a space.");
        }
    }

    /** A URI as a message shows it. */
    static String show(URI uri) {
        return uri.getScheme() + "://" + address(uri) + uri.getRawPath();
    }

    /** The words of a server, without any credentials or query that it has repeated. */
    public String conceal(String text) {
        return conceal(text, List.of());
    }

    /** The start of a server's words, on one line, and without these secrets either. */
    public String quote(byte[] words, List<String> secrets) {
        String text = conceal(new String(words, UTF_8), secrets)
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip();
        return text.substring(0, Math.min(text.length(), LONGEST_QUOTE));
    }

    private String conceal(String text, List<String> secrets) {
        Stream<String> query = Stream.of(uri.getRawQuery(), uri.getQuery())
                .filter(Objects::nonNull)
                .flatMap(Pattern.compile("&")::splitAsStream)
                .map(pair -> pair.substring(pair.indexOf('=') + 1));
        Stream<String> values = headers.values().stream().map(value -> value.substring(value.indexOf(' ') + 1));
        return new Secrets(Stream.of(query, values, password(), secrets.stream())
                        .flatMap(each -> each)
                        .toList())
                .conceal(text);
    }

    @Override
    public String toString() {
        return show(uri);
    }

    private Stream<String> password() {
        Matcher basic = BASIC.matcher(headers.getOrDefault(AUTHORIZATION, ""));
        if (!basic.matches()) {
            return Stream.empty();
        }
        String both = new String(Base64.getDecoder().decode(basic.group(1)), UTF_8);
        return Stream.of(both.substring(both.indexOf(':') + 1));
    }

    private static String address(URI uri) {
        return uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
    }

    private static Map<String, String> headers(Options options) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Mistakes mistakes = new Mistakes();
        for (Named<Scalar> header : options.find(HEADERS).orElse(List.of())) {
            String value = header.value().text().strip();
            if (!HEADER_NAME.matcher(header.name()).matches()) {
                mistakes.add(header.key().place(), header.key() + " is not the name of a header.");
            } else if (OWN_HEADERS.matcher(header.name()).matches()) {
                mistakes.add(
                        header.key().place(), "Fogline sets the header " + header.key() + " itself. Leave it out.");
            } else if (!HEADER_VALUE.matcher(value).matches()) {
                mistakes.add(header.value().place(), "a header's value must be one line of ASCII text.");
            }
            headers.put(header.name(), value);
        }
        mistakes.throwIfAny();
        return headers;
    }

    private static Optional<String> basicCredentials(URI uri, Options options) {
        List<String> written = Stream.ofNullable(uri.getRawUserInfo())
                .flatMap(both -> Arrays.stream(both.split(":", 2)))
                .map(part -> URLDecoder.decode(part.replace("+", "%2B"), UTF_8))
                .toList();
        Optional<String> user =
                options.find(BrokerUri.USER).or(() -> written.stream().findFirst());
        Optional<String> password = options.find(BrokerUri.PASSWORD)
                .or(() -> written.stream().skip(1).findFirst());
        if (user.isEmpty() && password.isEmpty()) {
            return Optional.empty();
        }
        String both = user.orElse("") + ":" + password.orElse("");
        return Optional.of("Basic " + Base64.getEncoder().encodeToString(both.getBytes(UTF_8)));
    }
}
