package fogline.connectors.http.listen;

import com.google.auto.service.AutoService;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Endpoint;
import fogline.api.io.ReadOnlyConnector;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.connectors.http.client.Target;
import fogline.connectors.http.feed.SpooledPlan;
import fogline.connectors.tls.Tls;
import fogline.engine.buffer.Spool;
import fogline.engine.format.Chunker;
import java.net.URI;
import java.util.List;

/** Serves {@code listen://}. */
@AutoService(Connector.class)
public final class ListenConnector extends ReadOnlyConnector {
    private static final Option<String> TOKEN = Option.optional(
            "token",
            Shapes.TEXT
                    .map(String::strip)
                    .where(token -> token.matches("[!-~]+"), "a token is ASCII text without spaces, and is not empty."),
            "The bearer token that each request must carry, best given as `${NAME}`. One without it gets 401.");
    private static final Option<Long> MAX_BODY = Option.withDefault(
            "max_body",
            Quantities.SIZE.where(bytes -> bytes <= 1 << 30, "a body can be at most 1GiB."),
            "4MiB",
            "The size of the largest body, once unpacked. A larger one gets 413 at once, as does one past `max_record`.");

    private static final Declaration READING = Declaration.of("listen", """
                    `listen://HOST:PORT/PATH` takes POSTs. Without a host it listens on 127.0.0.1 only; `0.0.0.0` opens \
                    it to the network. With `certificate` and `private_key` it speaks HTTPS. In a container, the environment \
                    variable `FOGLINE_LISTEN_HOST` takes the place of the host.

                    A body holds any number of records, and may be packed with gzip. The answer is 200 once the body is \
                    on disk, and a record that cannot be read then becomes a reject. While the spool is full the answer \
                    is 503 with `Retry-After`. Another path gets 404, and another method 405. A client that stalls for \
                    30s is cut off. `$key` is the request's `Idempotency-Key`.""")
            .withExample("""
                    read:
                      uri: listen://0.0.0.0:8080/readings
                      token: ${TOKEN}
                      fields: {device: string, temp: double}
                    """)
            .takes(TOKEN, MAX_BODY, Tls.CERTIFICATE, Tls.PRIVATE_KEY, Spool.CAPACITY);

    public ListenConnector() {
        super(List.of("listen"), READING);
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Scalar written = endpoint.uri();
        URI uri = Target.parse(written, written.text().replaceFirst("^(\\w+://):", "$1127.0.0.1:"));
        if (uri.getPort() < 0) {
            throw written.mistake("the URI names no port. Write one such as listen://:8080/readings.");
        } else if (uri.getRawUserInfo() != null || uri.getRawQuery() != null) {
            throw written.mistake("this URI takes no user and no query. To guard it, set \"token\".");
        }
        Options options = endpoint.options();
        Listener.Settings settings = new Listener.Settings(
                System.getenv().getOrDefault("FOGLINE_LISTEN_HOST", uri.getHost()),
                uri.getPort(),
                Listener.withoutLastSlash(uri.getPath()),
                options.find(TOKEN),
                Math.min(options.get(MAX_BODY), options.get(Chunker.MAX_RECORD)),
                Tls.of(options),
                options.get(Spool.CAPACITY));
        Decoding decoding = endpoint.decoding(fields);
        return new SpooledPlan(decoding, context -> Listener.open(settings, decoding, context));
    }
}
