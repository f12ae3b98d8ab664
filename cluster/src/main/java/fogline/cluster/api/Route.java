package fogline.cluster.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One thing that the API does.
 *
 * @param path a segment such as <code>{flow}</code> takes any name
 * @param guarded whether it needs the token
 */
public record Route(String method, String path, boolean guarded, Handler handler) {
    /** Answers a call. */
    public interface Handler {
        void answer(Call call) throws IOException;
    }

    /** Gives what is to be sent as JSON. */
    interface Query {
        Object answer(Call call) throws IOException;
    }

    static Route json(String method, String path, Query query) {
        return new Route(method, path, true, call -> call.reply(HttpURLConnection.HTTP_OK, query.answer(call)));
    }

    /** The names that a path gives, if it is this route's. They are decoded only now, so a name may hold a slash. */
    Optional<Map<String, String>> match(String rawPath) {
        String[] own = path.split("/", -1);
        String[] given = rawPath.replaceFirst("(?<=.)/$", "").split("/", -1);
        Map<String, String> names = new HashMap<>();
        for (int i = 0; i < own.length && own.length == given.length; i++) {
            if (own[i].startsWith("{")) {
                names.put(own[i].substring(1, own[i].length() - 1), name(given[i]));
            } else if (!own[i].equals(given[i])) {
                return Optional.empty();
            }
        }
        return own.length == given.length ? Optional.of(names) : Optional.empty();
    }

    /** A browser resolves a segment of one or two dots even if it is escaped, so a comma may follow such a name. */
    private static String name(String segment) {
        return URLDecoder.decode(segment.replaceFirst("^(\\.\\.?),$", "$1").replace("+", "%2B"), UTF_8);
    }
}
