package fogline.connectors.http.call;

import fogline.api.task.Attempt;
import fogline.api.task.TaskFailure;
import fogline.connectors.http.client.Client;
import fogline.connectors.http.client.Target;
import fogline.connectors.tls.Tls;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.TlsSocketStrategy;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.MessageHeaders;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/** Sends requests on the caller's own thread, over connections that are kept for the next. Many threads share it. */
final class PooledClient implements AutoCloseable {
    /** A connection that has rested longer is tested before use, since the server may have closed it. */
    private static final TimeValue TRUSTED_REST = TimeValue.ofMilliseconds(250);

    private static final Http1Config LIMITS = Http1Config.custom()
            .setMaxLineLength(64 << 10)
            .setMaxHeaderCount(256)
            .build();

    /** A response. Its body is cut one byte past the most that is wanted. */
    record Answer(int status, MessageHeaders headers, byte[] body) {
        Optional<String> header(String name) {
            return Optional.ofNullable(headers.getFirstHeader(name)).map(Header::getValue);
        }
    }

    private final Tls tls;
    private final int mostReply;
    private final CloseableHttpClient http;
    private @Nullable TlsSocketStrategy secure;

    PooledClient(Target target, int mostReply) throws IOException {
        this.tls = target.tls();
        this.mostReply = mostReply;
        if (target.uri().getScheme().equals("https")) {
            secure();
        }
        // The workers limit the connections, and time each attempt as a whole.
        http = HttpClients.createMinimal(PoolingHttpClientConnectionManagerBuilder.create()
                .setMaxConnTotal(Integer.MAX_VALUE)
                .setMaxConnPerRoute(Integer.MAX_VALUE)
                .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                        .http1Config(LIMITS)
                        .build())
                .setDefaultSocketConfig(
                        SocketConfig.custom().setSoTimeout(Timeout.DISABLED).build())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(Timeout.of(Client.LONGEST_CONNECT))
                        .setValidateAfterInactivity(TRUSTED_REST)
                        .build())
                .setTlsSocketStrategy((socket, host, port, attachment, context) ->
                        secure().upgrade(socket, host, port, attachment, context))
                .build());
    }

    Answer send(HttpUriRequestBase request, Attempt attempt) throws TaskFailure, InterruptedException {
        attempt.onGiveUp(request::cancel);
        try (ClassicHttpResponse response =
                http.executeOpen(new HttpHost(request.getScheme(), request.getAuthority()), request, null)) {
            int most = response.getCode() / 100 == 2 ? mostReply : Target.READ_FOR_QUOTE;
            byte[] body = read(response, most + 1);
            if (body.length > most) {
                // Closing would read on to the end, and there may be none.
                request.cancel();
                response.setEntity(null);
            }
            return new Answer(response.getCode(), response, body);
        } catch (IOException | IllegalStateException e) {
            if (request.isCancelled() || Thread.interrupted()) {
                throw new InterruptedException();
            }
            // The library's own words for this repeat the address, which a variable may have given.
            throw TaskFailure.passing("the call failed: "
                    + (e instanceof ConnectException
                            ? "cannot connect"
                            : Client.explain(e).getMessage()));
        }
    }

    @Override
    public void close() {
        http.close(CloseMode.IMMEDIATE);
    }

    /** Made when first needed, since loading the trusted certificates takes longer than many calls. */
    private synchronized TlsSocketStrategy secure() throws IOException {
        secure = secure == null ? new DefaultClientTlsStrategy(tls.context()) : secure;
        return secure;
    }

    private static byte[] read(ClassicHttpResponse response, int most) throws IOException {
        HttpEntity entity = response.getEntity();
        if (entity == null) {
            return new byte[0];
        }
        InputStream content = entity.getContent();
        long length = entity.getContentLength();
        if (length != 0 && "gzip".equalsIgnoreCase(entity.getContentEncoding())) {
            return new GZIPInputStream(content).readNBytes(most);
        }
        // Asking for one more than the stated length keeps the buffer small, and still reaches the end.
        return content.readNBytes(length < 0 ? most : (int) Math.min(most, length + 1));
    }
}
