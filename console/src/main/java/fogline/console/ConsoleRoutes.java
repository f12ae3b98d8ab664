package fogline.console;

import fogline.cluster.api.Route;
import fogline.cluster.message.Refused;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Serves the pages. They hold nothing of the site, so they need no token. */
public final class ConsoleRoutes {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    private ConsoleRoutes() {}

    public static List<Route> all() {
        return Stream.of(
                        "/",
                        "/logo.svg",
                        "/css/{file}",
                        "/js/{file}",
                        "/js/{folder}/{file}",
                        "/lib/{file}",
                        "/lib/{folder}/{file}")
                .map(path -> new Route("GET", path, false, call -> {
                    String file = call.path().equals("/") ? "/index.html" : call.path();
                    String type = TYPES.getOrDefault(file.substring(file.lastIndexOf('.') + 1), "");
                    call.reply(HttpURLConnection.HTTP_OK, type, content(file, type));
                }))
                .toList();
    }

    private static byte[] content(String file, String type) throws IOException {
        boolean plainName = !type.isEmpty() && file.matches("(/\\w[\\w.-]*)+");
        try (InputStream in = plainName ? ConsoleRoutes.class.getResourceAsStream("pages" + file) : null) {
            if (in == null) {
                throw new Refused(Refused.UNKNOWN, "the console has no such file");
            }
            return in.readAllBytes();
        }
    }
}
