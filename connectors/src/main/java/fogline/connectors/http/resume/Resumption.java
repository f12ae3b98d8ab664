package fogline.connectors.http.resume;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Values;
import fogline.api.io.Message;
import fogline.api.io.ReadContext;
import fogline.engine.buffer.SeenMessages;
import fogline.engine.buffer.Sighting;
import fogline.engine.buffer.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a {@link ReplayRule} for one spool, on the one thread that fills it. */
public final class Resumption implements Closeable {
    private static final long[] NO_IDS = {};

    /** Services also send messages about themselves, so a few without a position are no sign of a mistake. */
    private static final int UNSIGHTED_BEFORE_NOTICE = 20;

    private final ReplayRule rule;
    private final URI uri;
    private final Consumer<String> notices;
    private final MessageProbe probe = new MessageProbe();
    private final SeenMessages seen;
    private final Consumer<String> gapNotices;
    private long[] earlierIds = NO_IDS;
    private long endOfRepeats;
    private long unsighted;
    private boolean sighted;
    private boolean toldOfGap;

    public Resumption(ReplayRule rule, URI uri, Spool spool, ReadContext context) throws IOException {
        this.rule = rule;
        this.uri = uri;
        notices = context.reporter()::notice;
        gapNotices = this::tellOfGap;
        // The host may change, and the query may hold a token that does, while the stream stays the same.
        probe.load((uri.getRawPath() + " " + rule.meaning()).getBytes(UTF_8));
        long subject = probe.hashOfAll();
        // Twice the reach allows for servers whose clocks differ.
        long span = 2 * Math.min(rule.reach(), Long.MAX_VALUE / 2);
        seen = SeenMessages.open(context.folder().resolve("seen"), spool, subject, span, this::sight);
    }

    /** Prepares for a new connection, and gives its address. */
    public URI reconnect() throws IOException {
        Optional<SeenMessages.Summary> summary = seen.summary();
        if (summary.isEmpty()) {
            return uri;
        }
        earlierIds = summary.get().ids();
        endOfRepeats = rule.endOfRepeats(summary.get());
        OptionalLong value = rule.ask(summary.get(), Values.now(), gapNotices);
        return value.isEmpty() ? uri : withParameter(value.getAsLong());
    }

    /** Whether a message is new. If so, it must go to the spool next. */
    public boolean admit(Message message) {
        Sighting sighting = sight(message);
        if (sighting == null) {
            if (!sighted && ++unsighted == UNSIGHTED_BEFORE_NOTICE) {
                notices.accept("no message so far has " + rule.needs()
                        + ", so a new connection cannot ask for what it missed");
            }
        } else if (sighting.position() > endOfRepeats) {
            earlierIds = NO_IDS;
        } else if (Arrays.binarySearch(earlierIds, sighting.id()) >= 0) {
            return false;
        }
        toldOfGap &= sighting == null;
        seen.add(sighting);
        return true;
    }

    @Override
    public void close() throws IOException {
        seen.close();
    }

    private @Nullable Sighting sight(Message message) {
        probe.load(message.payload());
        Sighting sighting = rule.sight(probe, message.received());
        sighted |= sighting != null;
        return sighting;
    }

    private void tellOfGap(String notice) {
        if (!toldOfGap) {
            notices.accept(notice);
        }
        toldOfGap = true;
    }

    /** It takes the place of one that the user wrote, which says where to start at first. */
    private URI withParameter(long value) {
        String[] halves = uri.toString().split("\\?", 2);
        Stream<String> others = Arrays.stream(halves)
                .skip(1)
                .flatMap(query -> Arrays.stream(query.split("&", -1)))
                .filter(pair -> !pair.isEmpty() && !pair.split("=", 2)[0].equals(rule.parameter()));
        return URI.create(Stream.concat(others, Stream.of(rule.parameter() + "=" + value))
                .collect(Collectors.joining("&", halves[0] + "?", "")));
    }
}
