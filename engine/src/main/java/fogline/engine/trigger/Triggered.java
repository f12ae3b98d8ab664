package fogline.engine.trigger;

import fogline.api.data.Values;
import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.ReadContext;
import fogline.api.io.SharedSourcePlan;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.api.io.TimedSourcePlan;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.link.LinkPlan;
import fogline.engine.link.Repetition;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A live source, with the requests of its {@link Mailbox} among its records. Each is run once, also across a crash. */
public final class Triggered implements Source {
    /** Requests have a partition of their own, which is declared ended after each so that it never holds time back. */
    private static final String PARTITION = "by hand";

    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(Pulse.INTERVAL_MILLIS / 2);

    /** Opens the source itself. */
    public interface Opener {
        Source open(ReadContext context) throws IOException;
    }

    private final Source source;
    private final ReadContext context;
    private final Mailbox mailbox;
    private final Queue<Piece> ready = new ArrayDeque<>();
    /** The requests that were given, and that no checkpoint has yet. */
    private final Set<String> given = ConcurrentHashMap.newKeySet();

    private Supplier<byte @Nullable []> position;
    private long looked = System.nanoTime();
    private boolean begun;
    private boolean mayHoldTime;

    private Triggered(Source source, ReadContext context, Mailbox mailbox, boolean resumed) {
        this.source = source;
        this.context = context;
        this.mailbox = mailbox;
        position = context::position;
        // A checkpoint has each partition's time, but not that it has ended.
        mayHoldTime = resumed;
    }

    /** The part of a position that is the source's own. */
    public static byte @Nullable [] ofSource(byte @Nullable [] position) throws IOException {
        return Taken.read(position).position();
    }

    /** As {@link SharedSourcePlan#combine}, where one of the shares takes requests. */
    public static byte @Nullable [] combine(List<byte[]> positions, SharedSourcePlan source) throws IOException {
        List<String> ids = new ArrayList<>();
        List<byte[]> own = new ArrayList<>();
        for (byte[] position : positions) {
            Taken taken = Taken.read(position);
            ids.addAll(taken.ids());
            Optional.ofNullable(taken.position()).ifPresent(own::add);
        }
        byte[] whole = own.isEmpty() ? null : source.combine(own);
        return ids.isEmpty() ? whole : new Taken(ids, whole).bytes();
    }

    /** Opens a source so that it takes requests, if it can. */
    public static Source open(Flow flow, Node.Read node, ReadContext context, Opener opener) throws IOException {
        Taken stored = Taken.read(context.position());
        Mailbox mailbox = new Mailbox(context.folder());
        mailbox.forget(stored.ids());
        ReadContext own = context.at(stored.position());
        Source source = opener.open(own);
        return obstacle(flow, node).isEmpty()
                ? new Triggered(source, own, mailbox, context.position() != null)
                : source;
    }

    /** Why a source takes no requests while its flow runs. */
    public static Optional<String> obstacle(Flow flow, Node.Read node) {
        SourcePlan plan = node.reading().source();
        if (plan instanceof TimedSourcePlan) {
            return Optional.of("it reads a link, whose records come from another micro-flow");
        } else if (!plan.isLive()) {
            return Optional.of("its input is finite");
        }
        return flow.nodes(Node.Write.class).stream()
                .filter(write -> write.sink() instanceof LinkPlan)
                .map(write -> Repetition.of(flow, write))
                .filter(link -> link.obstacle().isEmpty() && link.sources().contains(node))
                .findFirst()
                .map(link -> "a link sends its records at once, and relies on a replay giving the same ones");
    }

    @Override
    public @Nullable Piece next() throws IOException {
        if (!ready.isEmpty()) {
            return ready.remove();
        }
        Piece piece = source.next();
        if (piece == null) {
            return null;
        }
        // Until the source has named its partitions, a request would move time on without them.
        if (begun && System.nanoTime() - looked > (piece instanceof Pulse ? 1 : 3) * LOOK_NANOS) {
            looked = System.nanoTime();
            look(piece instanceof Pulse pulse && pulse.at() > 0 ? pulse.at() : Values.now());
        }
        begun = true;
        if (piece instanceof Pulse pulse) {
            ready.add(mayHoldTime ? releasingTime(pulse) : pulse);
        } else {
            position = piece::position;
            ready.add(given.isEmpty() ? piece : noting(piece, piece.partition()));
            if (mayHoldTime && ready.size() > 1) {
                ready.add(releasingTime(Pulse.of(Map.of())));
            }
        }
        return ready.remove();
    }

    @Override
    public void committed(byte[] stored) throws IOException {
        Taken taken = Taken.read(stored);
        synchronized (given) {
            mailbox.forget(taken.ids());
            taken.ids().forEach(given::remove);
        }
        if (taken.position() != null) {
            source.committed(taken.position());
        }
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    /** Each arrives at a time of its own, just before that of the pulse which follows it. */
    private void look(long now) throws IOException {
        mailbox.takeWaiting();
        List<String> ids;
        synchronized (given) {
            ids = mailbox.at(Mailbox.Stage.TAKEN).stream()
                    .filter(id -> !given.contains(id))
                    .toList();
        }
        long time = now - ids.size();
        for (String id : ids) {
            Optional<Request> request = mailbox.open(id, context.schema());
            if (request.isEmpty()) {
                context.reporter()
                        .notice("the run " + id
                                + " is refused, since it was made for other fields or by another version");
            } else {
                given.add(id);
                ready.add(noting(Piece.of(request.get().arriving(time++)), PARTITION));
                mayHoldTime = true;
            }
        }
    }

    private Piece noting(Piece piece, String partition) {
        List<String> ids = List.copyOf(given);
        Supplier<byte @Nullable []> own = position;
        return piece.at(partition, () -> new Taken(ids, own.get()).bytes());
    }

    private Pulse releasingTime(Pulse pulse) {
        mayHoldTime = false;
        Map<String, Pulse.Status> partitions = new HashMap<>(pulse.partitions());
        partitions.put(PARTITION, Pulse.Status.ENDED);
        return new Pulse(partitions, pulse.at(), pulse.ticks());
    }
}
