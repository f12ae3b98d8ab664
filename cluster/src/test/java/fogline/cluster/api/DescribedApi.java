package fogline.cluster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.cluster.message.JsonRecords;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponses;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a node as any HTTP client would, and holds each answer to the API's own description. */
final class DescribedApi {
    static final String TOKEN = "the secret of the test's site";

    record Answer(int status, byte[] bytes) {
        String text() {
            return new String(bytes, UTF_8);
        }

        JsonNode json() {
            return JsonMapper.shared().readTree(bytes);
        }
    }

    final SwaggerParseResult description;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final SiteNode node;

    DescribedApi(SiteNode node) {
        this.node = node;
        ParseOptions options = new ParseOptions();
        options.setResolve(true);
        options.setResolveFully(true);
        options.setResolveCombinators(false);
        description = new OpenAPIV3Parser()
                .readContents(
                        raw("GET", "/api/openapi.yaml", TOKEN, new byte[0]).text(), null, options);
    }

    Answer call(String method, String path) {
        return call(method, path, new byte[0]);
    }

    /** @param body bytes, text, or else what is to be written as JSON */
    Answer call(String method, String path, Object body) {
        byte[] bytes = body instanceof byte[] given
                ? given
                : body instanceof String text ? text.getBytes(UTF_8) : JsonRecords.bytes(body);
        Answer answer = raw(method, path, TOKEN, bytes);
        Route route = node.routes().stream()
                .filter(each -> each.method().equals(method)
                        && each.match(path.replaceFirst("\\?.*", "")).isPresent())
                .findFirst()
                .orElseThrow();
        ApiResponses responses = requireNonNull(
                        requireNonNull(description.getOpenAPI().getPaths().get(route.path()))
                                .readOperationsMap()
                                .get(PathItem.HttpMethod.valueOf(method)))
                .getResponses();
        MediaType json = requireNonNull(
                        responses.getOrDefault(Integer.toString(answer.status()), responses.get("default")))
                .getContent()
                .get(Call.JSON);
        if (json != null) {
            assertFits(answer.json(), json.getSchema(), method + " " + path + ": ");
        }
        return answer;
    }

    Answer raw(String method, String path, String token, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(node.url() + path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        if (!token.isEmpty()) {
            request.header("Authorization", "Bearer " + token);
        }
        HttpResponse<byte[]> response = client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join();
        return new Answer(response.statusCode(), response.body());
    }

    /** An object has exactly the keys that are described. */
    private static void assertFits(JsonNode value, Schema<?> schema, String place) {
        if (value.isNull() || schema.getType() == null) {
            assertThat(schema.getNullable()).as(place + " may be null").isTrue();
            return;
        }
        String type = value.isIntegralNumber() && !schema.getType().equals("number")
                ? "integer"
                : value.getNodeType().name().toLowerCase(Locale.ROOT);
        assertThat(type).as(place).isEqualTo(schema.getType());
        if (schema.getAllOf() != null) {
            schema.getAllOf().forEach(part -> assertFits(value, part, place));
        } else if (schema.getEnum() != null) {
            assertThat(schema.getEnum().stream().map(String::valueOf)).as(place).contains(value.asString());
        } else if (value.isArray()) {
            value.forEach(item -> assertFits(item, schema.getItems(), place + "[]"));
        } else if (schema.getProperties() != null) {
            assertThat(value.propertyNames())
                    .as(place)
                    .containsExactlyInAnyOrderElementsOf(schema.getProperties().keySet());
            for (String key : value.propertyNames()) {
                assertFits(value.get(key), requireNonNull(schema.getProperties().get(key)), place + "." + key);
            }
        }
    }
}
