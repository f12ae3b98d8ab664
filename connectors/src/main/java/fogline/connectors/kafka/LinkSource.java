package fogline.connectors.kafka;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.step.Watermarks;
import fogline.connectors.link.Letter;
import fogline.connectors.link.Stretch;
import fogline.engine.buffer.Outage;
import fogline.engine.link.Header;
import fogline.engine.link.Sequence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a link: drops what comes twice, and passes on the writer's time. A writer that is silent is waited for. */
final class LinkSource implements Source {
    /** Three of a live writer's heartbeats. */
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(15);

    private final LinkInput link;
    private final ReadContext context;
    private final Clients clients;
    private final KafkaSource messages;
    private final LinkSchemas schemas;
    private final LinkCleaner cleaner;
    private final LinkBookmark bookmark;
    private final List<Message> arrived = new ArrayList<>();
    private final Outage outage;

    private @Nullable LinkStart start;
    private Sequence sequence;
    private boolean ended;
    /** The last header that was passed on. */
    private @Nullable Header told;

    private @Nullable Supplier<byte[]> position;
    private long heardAt = System.nanoTime();
    private boolean silenceReported;
    private boolean givenUp;

    LinkSource(LinkInput link, ReadContext context) throws IOException {
        this.link = link;
        this.context = context;
        clients = Clients.ofLink(link.topic());
        clients.reportTo(context.reporter());
        outage = new Outage(context.reporter());
        byte[] resumed = context.position();
        position = resumed == null ? null : () -> resumed;
        LinkPosition stored =
                resumed == null ? null : LinkPosition.read(resumed, link.topic().name());
        sequence = stored == null ? Sequence.START : stored.sequence();
        ended = stored != null && stored.ended();
        start = sequence.run() == Sequence.NO_RUN ? null : LinkStart.EARLIEST;
        TopicReader reader =
                new TopicReader(link.topic(), this::collect, stored == null ? null : stored.offsets(), false);
        context.reporter().gauge("lag_messages", reader::lag);
        messages = new KafkaSource(clients, reader, outage);
        schemas = new LinkSchemas(clients, link.registry(), context.schema(), outage);
        bookmark = new LinkBookmark(context.folder());
        cleaner = new LinkCleaner(clients, link.isLive(), context.reporter());
    }

    @Override
    public @Nullable Piece next() throws IOException {
        if (start == null) {
            start = clients.persist(outage, () -> LinkStart.find(clients, link.isLive(), bookmark, context.reporter()));
            sequence = start.sequence();
        }
        Piece news = null;
        while (news == null && !ended) {
            Piece piece = requireNonNull(messages.next());
            news = piece instanceof Pulse pulse ? silence(pulse) : news(piece, start);
        }
        return news;
    }

    @Override
    public void committed(byte[] stored) throws IOException {
        LinkPosition reached = LinkPosition.read(stored, link.topic().name());
        bookmark.set(reached);
        cleaner.committed(reached);
    }

    @Override
    public void close() throws IOException {
        try (cleaner;
                bookmark) {
            messages.close();
        }
    }

    private Piece collect(List<Message> some) {
        arrived.addAll(some);
        return new Stretch(context.schema(), List.of(), List.of());
    }

    /** Null if the messages bring nothing new. */
    private @Nullable Piece news(Piece place, LinkStart from) throws IOException {
        List<Stretch.Part> parts = new ArrayList<>();
        List<Message> strays = new ArrayList<>();
        for (Message message : arrived) {
            Optional<Letter> letter = Letter.of(message);
            if (ended || letter.filter(from::skips).isPresent()) {
                continue;
            }
            if (letter.isPresent()) {
                admit(letter.get(), parts);
            } else {
                strays.add(message);
            }
        }
        arrived.clear();
        if (parts.isEmpty() && strays.isEmpty()) {
            return null;
        }
        Sequence reached = sequence;
        boolean atEnd = ended;
        position = () -> LinkPosition.toBytes(reached, atEnd, requireNonNull(place.position()));
        return new Stretch(context.schema(), parts, strays).at("", position);
    }

    private void admit(Letter letter, List<Stretch.Part> parts) throws IOException {
        heard();
        Header header = letter.header();

        Optional<Sequence.News> news = sequence.meet(header, !link.isLive());
        boolean hasRecords = news.isPresent() && header.count() > news.get().repeated();
        if (news.isPresent() && (hasRecords || !header.equals(told))) {
            parts.add(new Stretch.Part(
                    letter,
                    hasRecords ? schemas.reader(letter.schema()) : null,
                    news.get().repeated()));
            sequence = news.get().after();
            ended = header.watermark() == Watermarks.END;
            told = header;
        }
    }

    private void heard() {
        if (silenceReported && link.isLive()) {
            context.reporter().notice("the link's writer is heard again");
        }
        heardAt = System.nanoTime();
        silenceReported = false;
        givenUp = false;
    }

    /** Gives a piece once the writer has been waited for as long as the user allows. */
    private @Nullable Piece silence(Pulse pulse) {
        // The reader's own backlog says nothing of the writer.
        long silent = pulse.partitions().containsValue(Pulse.Status.BEHIND) ? 0 : pulse.ticks() - heardAt;
        boolean begun = sequence.run() != Sequence.NO_RUN;
        if (!silenceReported && (link.isLive() ? silent > SILENCE_NANOS : !begun && silent > SILENCE_NANOS / 5)) {
            silenceReported = true;
            context.reporter()
                    .notice("waiting for the micro-flow that writes " + link.topic()
                            + (link.isLive() ? "" : ". If that has finished before, run it with --fresh"));
        }
        if (givenUp || silent <= link.patience().orElse(Long.MAX_VALUE)) {
            return null;
        }
        givenUp = true;
        told = null;
        return position == null ? Stretch.IDLE : Stretch.IDLE.at("", position);
    }
}
