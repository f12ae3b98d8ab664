package fogline.cluster.api;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import fogline.cluster.message.Refused;
import fogline.cluster.site.Troubles;
import fogline.cluster.store.InUse;
import fogline.connectors.http.listen.Requests;
import fogline.connectors.http.listen.Workers;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Checks a call's token, finds its route, and tells whatever goes wrong as JSON. */
final class Dispatcher implements HttpHandler {
    private final List<Route> routes;
    private final String token;
    private final Workers workers;
    private final UnaryOperator<String> masking;

    Dispatcher(List<Route> routes, String token, Workers workers, UnaryOperator<String> masking) {
        this.routes = routes;
        this.token = token;
        this.workers = workers;
        this.masking = masking;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        workers.stopWaiting();
        Call call = new Call(exchange, workers);
        try {
            dispatch(exchange, call);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (call.isAnswered()) {
                // The server then cuts the connection, so that half an answer does not pass for a whole one.
                throw new IOException(e);
            }
            Refused refusal = e instanceof Refused refused
                    ? refused
                    : new Refused(
                            e instanceof InUse ? Refused.CONFLICT : HttpURLConnection.HTTP_INTERNAL_ERROR,
                            masking.apply(Troubles.describe(e)));
            call.reply(refusal.status(), refusal.body());
        }
        try (exchange) {
            workers.awaitClient();
            Requests.discard(exchange.getRequestBody());
        }
    }

    private void dispatch(HttpExchange exchange, Call call) throws IOException {
        String path = call.path();
        List<Route> atPath =
                routes.stream().filter(route -> route.match(path).isPresent()).toList();
        boolean guarded = atPath.isEmpty() || atPath.stream().anyMatch(Route::guarded);
        // Browsers say who made a request. Another site's page has no token either, so this is a second lock.
        if (guarded
                && Requests.header(exchange.getRequestHeaders(), "Sec-Fetch-Site")
                        .endsWith("-site")) {
            throw new Refused(HttpURLConnection.HTTP_FORBIDDEN, "the API takes no calls from the pages of other sites");
        } else if (guarded && !Requests.bears(exchange.getRequestHeaders(), token)) {
            exchange.getResponseHeaders().set("WWW-Authenticate", "Bearer");
            throw new Refused(
                    Refused.NO_TOKEN, "the token is missing or wrong. Send the header \"Authorization: Bearer TOKEN\"");
        } else if (atPath.isEmpty()) {
            throw new Refused(Refused.UNKNOWN, "there is nothing at this path. See /api/openapi.yaml");
        }
        for (Route route : atPath) {
            if (route.method().equals(exchange.getRequestMethod())) {
                route.handler().answer(call.naming(route.match(path).orElseThrow()));
                return;
            }
        }
        String allowed = atPath.stream().map(Route::method).collect(Collectors.joining(", "));
        exchange.getResponseHeaders().set("Allow", allowed);
        throw new Refused(HttpURLConnection.HTTP_BAD_METHOD, "this path takes only " + allowed);
    }
}
