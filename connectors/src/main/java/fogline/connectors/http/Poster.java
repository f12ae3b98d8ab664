package fogline.connectors.http;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Encoding;
import fogline.api.io.Reporter;
import fogline.connectors.RefusedRows;
import fogline.connectors.http.client.Client;
import fogline.connectors.http.client.Reply;
import fogline.connectors.http.client.Target;
import fogline.connectors.http.feed.StoredText;
import fogline.connectors.http.retry.ErrorStatus;
import fogline.engine.buffer.Courier;
import fogline.engine.buffer.Parcel;
import fogline.engine.buffer.Rejections;
import fogline.engine.buffer.RetryAfter;
import fogline.engine.state.Checksum;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Posts records. A request that has no verdict yet is sent again as it was, whatever parcel its records come in. */
final class Poster implements Courier {
    private static final Set<Integer> RECORDS_AT_FAULT = Set.of(400, 413, 422);
    private static final int MOST_BODY_BYTES = 1_000_000;

    private final Target target;
    private final Client client;
    private final Encoding encoding;
    private final String contentType;
    private final int mostRecords;

    /** Where the last request began and ended, so that the next run makes the same one. */
    private final StoredText bounds;

    private final Deque<Request> waiting = new ArrayDeque<>();
    private final List<Reporter.Refusal> refusals = new ArrayList<>();
    private String storedBounds = "";

    /** The records before this one have had a verdict, or are waiting. */
    private long taken;

    Poster(Target target, Encoding encoding, String contentType, int mostRecords, Path folder) throws IOException {
        this.target = target;
        this.encoding = encoding;
        this.contentType = contentType;
        this.mostRecords = mostRecords;
        client = new Client(target);
        bounds = new StoredText(folder.resolve("request"));
    }

    @Override
    public OptionalLong connect(String stream) {
        return OptionalLong.empty();
    }

    @Override
    public void send(Parcel parcel, Rejections rejects) throws IOException {
        if (taken < parcel.end()) {
            take(parcel);
        }
        while (!waiting.isEmpty()) {
            Request request = waiting.getFirst();
            boolean settled = settle(parcel.stream(), request);
            waiting.removeFirst();
            if (!settled) {
                long middle = request.first() + request.size() / 2;
                waiting.addFirst(request.slice(middle, request.end()));
                waiting.addFirst(request.slice(request.first(), middle));
            }
        }
        if (!refusals.isEmpty()) {
            rejects.reject(List.copyOf(refusals));
            refusals.clear();
        }
    }

    @Override
    public int mostRecords() {
        return mostRecords;
    }

    @Override
    public void close() {}

    private void take(Parcel parcel) throws IOException {
        TreeSet<Long> ends = new TreeSet<>(List.of(parcel.end()));
        bounds.read(parcel.stream()).stream()
                .flatMap(Pattern.compile(" ")::splitAsStream)
                .forEach(bound -> ends.add(Long.parseLong(bound)));
        Request all = new Request(parcel.first(), parcel.batches());
        taken = Math.max(taken, parcel.first());
        while (taken < parcel.end()) {
            long end = Math.min(requireNonNull(ends.higher(taken)), taken + mostRecords);
            waiting.add(all.slice(taken, end));
            taken = end;
        }
    }

    /** Gives false if the request must be split. */
    private boolean settle(String stream, Request request) throws IOException {
        byte[] body = request.body(encoding);
        if (body.length > MOST_BODY_BYTES && request.size() > 1) {
            return false;
        }
        String range = request.first() + " " + request.end();
        if (!range.equals(storedBounds)) {
            bounds.write(stream, range);
            storedBounds = range;
        }
        // With the digest, one key never stands for two bodies, even if a crash gives the same numbers to other
        // records.
        String key = stream + "-" + request.first() + "-" + HexFormat.of().formatHex(Checksum.sha256(body), 0, 8);
        Optional<String> refusal = post(body, key);
        if (refusal.isPresent() && request.size() == 1) {
            refusals.add(RefusedRows.asJson(target.toString(), request.batches().get(0), 0, refusal.get()));
        }
        return refusal.isEmpty() || request.size() == 1;
    }

    /** Gives the reason if the server finds fault with the records. */
    private Optional<String> post(byte[] body, String key) throws IOException {
        try (Reply reply = client.post(body, Map.of("Content-Type", contentType, "Idempotency-Key", key))) {
            String answer = answer(reply);
            if (reply.isSuccess()) {
                return Optional.empty();
            } else if (RECORDS_AT_FAULT.contains(reply.status())) {
                return Optional.of("the server answered " + reply.status() + (answer.isEmpty() ? "" : ": " + answer));
            }
            ErrorStatus failure = reply.failure();
            throw new RetryAfter(Client.why(failure), failure.asked());
        } catch (IOException e) {
            String why = "cannot write to " + target + ": " + e.getMessage();
            throw e instanceof RetryAfter retry ? new RetryAfter(why, retry.pause()) : new IOException(why, e);
        }
    }

    /** The start of a response's body. Reading it also frees the connection for the next request. */
    private String answer(Reply reply) {
        try {
            return target.quote(reply.body().readNBytes(Target.READ_FOR_QUOTE), List.of());
        } catch (IOException e) {
            // The status is the verdict, whatever becomes of the body.
            return "";
        }
    }
}
