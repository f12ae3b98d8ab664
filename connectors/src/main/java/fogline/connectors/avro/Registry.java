package fogline.connectors.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.connectors.tls.Tls;
import fogline.engine.buffer.Waiting;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A schema registry that speaks Confluent's protocol. An {@link IOException} means that it gave no usable answer, and
 * a {@link BadValue} that its answer was no.
 */
public final class Registry {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final String MEDIA_TYPE = "application/vnd.schemaregistry.v1+json";
    private static final int NOT_FOUND = 404;
    private static final int LONGEST_SHOWN = 300;

    private final String base;
    private final @Nullable String login;
    private final Optional<Path> ca;
    private @Nullable HttpClient client;

    public Registry(URI url, Optional<Path> ca) {
        String authority = url.getRawAuthority();
        this.base = url.getScheme() + "://" + authority.substring(authority.lastIndexOf('@') + 1)
                + url.getRawPath().replaceAll("/+$", "");
        this.login = url.getUserInfo();
        this.ca = ca;
    }

    public Schema byId(int id) throws IOException {
        return schema("/schemas/ids/" + id, "schema with the id " + id);
    }

    Schema latest(String subject) throws IOException {
        return schema(versions(subject) + "/latest", "subject \"" + subject + "\"");
    }

    /** Gives the schema's id, which is the old one if it is registered already. */
    public int register(String subject, Schema schema) throws IOException {
        String body = JsonMapper.shared().writeValueAsString(Map.of("schema", schema.toString()));
        HttpResponse<String> reply = send(request(versions(subject))
                .header("Content-Type", MEDIA_TYPE)
                .POST(HttpRequest.BodyPublishers.ofString(body)));
        JsonNode id = json(reply).path("id");
        if (!id.isInt()) {
            throw unexpected("did not take the schema for \"" + subject + "\"", reply);
        }
        return id.intValue();
    }

    @Override
    public String toString() {
        return "the schema registry " + base;
    }

    private Schema schema(String path, String what) throws IOException {
        return schema(path, what, Schemas.parser(), new HashSet<>());
    }

    /** The parser first learns the types that the schema refers to. */
    private Schema schema(String path, String what, Schema.Parser parser, Set<String> fetched) throws IOException {
        HttpResponse<String> reply = send(request(path));
        JsonNode found = json(reply);
        // A plain 404 comes from a wrong URL or a proxy, and says nothing about the schema.
        if (reply.statusCode() == NOT_FOUND && found.path("error_code").asInt(0) / 100 == NOT_FOUND) {
            throw new BadValue(this + " has no " + what);
        } else if (!found.path("schema").isString()) {
            throw unexpected("gave no schema", reply);
        }
        String type = found.path("schemaType").asString("");
        if (!type.isEmpty() && !type.equals("AVRO")) {
            throw new BadValue("the " + what + " is " + type + ", not Avro");
        }
        for (JsonNode reference : found.path("references")) {
            String subject = reference.path("subject").asString("");
            String other = versions(subject) + "/" + reference.path("version").asInt(0);
            if (fetched.add(other)) {
                schema(other, "subject \"" + subject + "\", which another schema refers to", parser, fetched);
            }
        }
        return Schemas.parse(parser, found.path("schema").asString());
    }

    private static String versions(String subject) {
        return "/subjects/" + URLEncoder.encode(subject, UTF_8).replace("+", "%20") + "/versions";
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(base + path)).header("Accept", MEDIA_TYPE + ", application/json");
        return login == null
                ? request
                : request.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
    }

    /** A request's own timeout would not cover a reply that stops half way. */
    private HttpResponse<String> send(HttpRequest.Builder request) throws IOException {
        Future<HttpResponse<String>> reply = client().sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
        try {
            return reply.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            String cause = e.getCause() instanceof ConnectException
                    ? ""
                    : ": " + requireNonNull(e.getCause()).getMessage();
            throw new IOException("cannot reach " + this + cause, e);
        } catch (TimeoutException e) {
            throw new IOException(this + " does not answer", e);
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        } finally {
            reply.cancel(true);
        }
    }

    private synchronized HttpClient client() throws IOException {
        if (client == null) {
            HttpClient.Builder builder = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
            if (ca.isPresent()) {
                builder.sslContext(new Tls(ca, Optional.empty(), Optional.empty()).context());
            }
            client = builder.build();
        }
        return client;
    }

    private static JsonNode json(HttpResponse<String> reply) {
        try {
            return JsonMapper.shared().readTree(reply.body());
        } catch (JacksonException e) {
            return JsonMapper.shared().missingNode();
        }
    }

    private IOException unexpected(String failure, HttpResponse<String> reply) {
        String message = json(reply).path("message").asString("").replaceAll("\\s+", " ");
        String said = message.isEmpty() ? "" : ", " + message.substring(0, Math.min(message.length(), LONGEST_SHOWN));
        return new IOException(this + " " + failure + " (status " + reply.statusCode() + said + ")");
    }
}
