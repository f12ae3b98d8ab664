package fogline.connectors.http.client;

import fogline.api.data.Names;
import fogline.connectors.http.retry.AskedPause;
import fogline.connectors.http.retry.ErrorStatus;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** A response whose body is still to be read. Closing it early drops the connection. */
public record Reply(int status, HttpHeaders headers, TimedBody raw) implements Closeable {
    private static final int TOO_MANY_REQUESTS = 429;

    /** A status as an outage, with the pause that the server asks for. */
    public static ErrorStatus failure(int status, HttpHeaders headers, String more) {
        String hint = switch (status) {
            case 301, 302, 303 -> ". Give the address that it redirects to";
            case 401, 403 -> ". Check the credentials";
            case 404 -> ". Check the path";
            default -> "";
        };
        Optional<Duration> asked = AskedPause.retryAfter(headers::firstValue)
                .or(() -> AskedPause.untilReset(headers::firstValue).filter(pause -> status == TOO_MANY_REQUESTS));
        return new ErrorStatus("it answered " + status + more + hint, status, asked.orElse(Duration.ZERO));
    }

    public ErrorStatus failure() {
        return failure(status, headers, "");
    }

    public boolean isSuccess() {
        return status / 100 == 2;
    }

    /** Empty if there is none. */
    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    /** The content type, in lower case and without parameters. */
    public String type() {
        return Names.fold(header("Content-Type").split(";", 2)[0].strip());
    }

    public boolean isCameraStream() {
        return type().equals("multipart/x-mixed-replace");
    }

    /** The body, unpacked. Ask for it once. */
    public InputStream body() throws IOException {
        return header("Content-Encoding").equalsIgnoreCase("gzip") ? new GZIPInputStream(raw) : raw;
    }

    @Override
    public void close() {
        raw.close();
    }
}
