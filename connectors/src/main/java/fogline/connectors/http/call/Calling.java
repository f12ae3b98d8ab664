package fogline.connectors.http.call;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.task.Attempt;
import fogline.api.task.Task;
import fogline.api.task.TaskFailure;
import fogline.connectors.http.client.Redirects;
import fogline.connectors.http.retry.AskedPause;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;

/** The work of {@link CallStep}. */
final class Calling implements Task {
    private static final Set<Integer> OVERLOADED = Set.of(429, 503);
    private static final int REQUEST_TIMEOUT = 408;

    private final CallStep.Terms terms;
    private final RequestTemplate template;
    private final PooledClient client;
    private final String server;

    private Calling(CallStep.Terms terms) throws IOException {
        this.terms = terms;
        this.template = terms.request();
        this.client = new PooledClient(template.target(), terms.mostReply());
        this.server = template.target().uri().getScheme() + "://"
                + template.target().uri().getRawAuthority();
    }

    /** Gives the interface, so that the client's classes are loaded only by a flow that calls. */
    static Task start(CallStep.Terms terms) {
        try {
            return new Calling(terms);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    @Override
    public Batch attempt(Batch record, Attempt attempt) throws TaskFailure, InterruptedException {
        PooledClient.Answer answer = follow(record, attempt);
        if (answer.status() / 100 != 2) {
            throw failure(answer);
        } else if (answer.body().length > terms.mostReply()) {
            throw TaskFailure.permanent("the reply is longer than \"max_reply\", " + terms.mostReply() + " bytes");
        }
        Column[] columns = Arrays.copyOf(record.columns(), terms.schema().size());
        columns[terms.into()] =
                ReplyValue.of(answer.body(), answer.header("Content-Type").orElse(""));
        return record.withColumns(terms.schema(), columns);
    }

    @Override
    public void close() {
        client.close();
    }

    private PooledClient.Answer follow(Batch record, Attempt attempt) throws TaskFailure, InterruptedException {
        boolean reads = template.method().equals("GET") || template.method().equals("HEAD");
        URI uri = URI.create(server + template.url().fill(record));
        boolean trusted = true;
        for (int hops = 0; hops <= Redirects.MOST; hops++) {
            PooledClient.Answer answer = client.send(request(uri, record, attempt, trusted), attempt);
            if (!(reads ? Redirects.OF_GET : Redirects.OF_POST).contains(answer.status())
                    || answer.header("Location").isEmpty()) {
                return answer;
            }
            try {
                URI next = Redirects.resolve(uri, answer.header("Location").orElseThrow());
                trusted &= Redirects.isSameServer(uri, next);
                uri = next;
            } catch (IOException e) {
                throw TaskFailure.permanent("the call failed: " + e.getMessage());
            }
            // A body may hold credentials as well.
            if (!trusted && !reads) {
                throw TaskFailure.permanent("the server redirects to another one, where only GET and HEAD follow");
            }
        }
        throw TaskFailure.permanent("the server redirects more than " + Redirects.MOST + " times");
    }

    private HttpUriRequestBase request(URI uri, Batch record, Attempt attempt, boolean trusted) throws TaskFailure {
        HttpUriRequestBase request = new HttpUriRequestBase(template.method(), uri);
        request.addHeader("User-Agent", "Fogline");
        request.addHeader("Accept", "application/json, */*;q=0.5");
        request.addHeader("Idempotency-Key", attempt.id());
        template.body().ifPresent(body -> {
            request.addHeader("Content-Type", body.contentType());
            request.setEntity(new ByteArrayEntity(body.fill(record), null));
        });
        if (trusted) {
            template.headers().fill(record, request::setHeader);
        }
        return request;
    }

    private TaskFailure failure(PooledClient.Answer answer) {
        int status = answer.status();
        String words = template.target().quote(answer.body(), template.secrets().values());
        String reason = "the server answered " + status + (words.isEmpty() ? "" : ": " + words);
        if (status / 100 != 5 && status != REQUEST_TIMEOUT && !OVERLOADED.contains(status)) {
            return TaskFailure.permanent(reason);
        }
        long pause =
                AskedPause.retryAfter(answer::header).map(Duration::toNanos).orElse(0L);
        return pause > 0 || OVERLOADED.contains(status)
                ? TaskFailure.overloaded(reason, pause)
                : TaskFailure.passing(reason);
    }
}
