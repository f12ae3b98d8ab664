package fogline.connectors.http.call;

import com.google.auto.service.AutoService;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepType;
import fogline.api.task.Patience;
import fogline.connectors.BrokerUri;
import fogline.connectors.http.client.Target;
import fogline.connectors.tls.Tls;
import fogline.engine.endpoint.Secrets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code call} step. */
@AutoService(StepType.class)
public final class CallStep implements StepType {
    private static final long MOST_REPLY = 256L << 20;
    private static final List<String> WITH_BODY = List.of("POST", "PUT", "PATCH");
    private static final Patience.Declared PATIENCE = Patience.declare("30s", 5);

    private static final Option<Scalar> URL = Option.required(
            "url",
            Shapes.SCALAR.named("URL"),
            "Where to send the request. Its path and query may hold `{field}`, which is escaped.");
    private static final Option<String> METHOD = Option.optional(
            "method",
            Shapes.choice(List.of("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD")),
            "Without it, `POST` if there is a `body`, and otherwise `GET`.");
    private static final Option<Setting> BODY = Option.optional(
            "body",
            new Shape<Setting>("map, list or text", Map::of, setting -> setting),
            "What to send. A map or a list is sent as JSON, in which `\"{field}\"`, or a field's name without quotes, is"
                    + " that field's value. Text may hold `{field}` too. Without it, `POST`, `PUT` and `PATCH` send the"
                    + " record as a JSON object.");
    private static final Option<Scalar> INTO = Option.withDefault(
            "into", Shapes.FIELD, "reply", "The `json` field that takes the reply. It replaces one of the same name.");
    private static final Option<Long> MAX_REPLY = Option.withDefault(
            "max_reply",
            Quantities.SIZE.where(bytes -> bytes <= MOST_REPLY, "the most is 256MiB."),
            "1MiB",
            "A longer reply makes its record a reject.");

    /**
     * What a checked call does.
     *
     * @param into where the schema holds the reply
     */
    record Terms(Schema schema, int into, RequestTemplate request, int mostReply) {}

    @Override
    public Declaration declaration() {
        return Declaration.of("call", """
                        Makes an HTTP request for each record, and adds the reply. Requests run side by side, and \
                        records keep their order. An empty reply is NULL, and one that is not JSON is a JSON string.
                        The answers 408, 429 and 5xx, network faults and time-outs are tried again, and `Retry-After` \
                        is heeded. Any other answer but 2xx makes the record a reject at once. A request that is \
                        repeated, also after a crash, has the same `Idempotency-Key`. A header may hold `{field}`.""")
                .withExample("""
                        call:
                          url: https://example.com/devices/{device}/score
                          body: {celsius: "{temp}"}
                          into: score
                        """)
                .written(Declaration.Form.MAP_OR_VALUE)
                .takes(URL, METHOD, BODY, INTO, Target.HEADERS, BrokerUri.USER, BrokerUri.PASSWORD)
                .takes(PATIENCE.options())
                .takes(MAX_REPLY)
                .takes(Tls.OPTIONS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Input input = context.input();
        Patience patience = PATIENCE.read(options);
        String method = options.find(METHOD).orElse(options.has(BODY) ? "POST" : "GET");
        if (options.has(BODY) && (method.equals("GET") || method.equals("HEAD"))) {
            throw new FlowException(
                    options.place(BODY), method + " takes no body. Put the values in the URL, or use POST.");
        }
        UrlTemplate url = new UrlTemplate(options.get(URL), input);
        Target target = Target.of(url.outline(), options, Duration.ofNanos(patience.timeoutNanos()));
        HeaderTemplates headers =
                new HeaderTemplates(target, options.find(Target.HEADERS).orElse(List.of()), input);
        Optional<BodyTemplate> body = options.find(BODY)
                .map(written -> BodyTemplate.of(written, target.headers().getOrDefault("Content-Type", ""), input))
                .or(() -> WITH_BODY.contains(method) ? Optional.of(BodyTemplate.wholeRecord(input)) : Optional.empty());
        List<Setting> written = new ArrayList<>(List.of(options.get(URL)));
        options.find(BODY).ifPresent(written::add);
        options.find(Target.HEADERS).ifPresent(all -> all.forEach(header -> written.add(header.value())));
        RequestTemplate request = new RequestTemplate(target, method, url, headers, body, Secrets.in(written));

        List<Field> fields = new ArrayList<>(input.schema().fields());
        Field reply = new Field(options.get(INTO).text(), Type.JSON);
        int earlier = input.schema().indexOf(reply.name());
        if (earlier < 0) {
            fields.add(reply);
        } else {
            fields.set(earlier, reply);
        }
        Terms terms = new Terms(
                input.schema().withFields(fields),
                earlier < 0 ? fields.size() - 1 : earlier,
                request,
                options.get(MAX_REPLY).intValue());
        return new Plan.Pooled(terms.schema(), patience, () -> Calling.start(terms));
    }
}
