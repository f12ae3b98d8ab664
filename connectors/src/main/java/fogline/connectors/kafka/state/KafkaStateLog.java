package fogline.connectors.kafka.state;

import static java.util.Objects.requireNonNull;

import fogline.connectors.kafka.Clients;
import fogline.engine.buffer.Waiting;
import fogline.engine.mirror.StateLog;
import java.io.IOException;
import java.io.Reader;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;

/**
 * A flow's state in a topic. The fence keeps two processes from committing, and the {@link Announcement}s say which of them
 * should: one that is fenced by a process without that right fences again. So no timeout bears on what is stored.
 */
final class KafkaStateLog implements StateLog {
    /** How long a process that answers may take over its last checkpoint. */
    private static final long STOPPING_NANOS = TimeUnit.MINUTES.toNanos(1);

    private interface Call<T> {
        T make(Session session) throws IOException, ExecutionException, InterruptedException, TimeoutException;
    }

    /** The clients that ride out an outage by themselves. */
    private record Session(StateTopic topic, Announcer announcer, EntryReader entries) {}

    private final Clients clients;
    private final String flow;
    private final Consumer<String> notices;
    private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();
    private volatile @Nullable Session session;
    private volatile @Nullable EntryWriter writer;
    private boolean expectsAnswer = true;

    KafkaStateLog(Clients clients, String flow, Consumer<String> notices) {
        this.clients = clients;
        this.flow = flow;
        this.notices = notices;
    }

    @Override
    public void read(Reader reader) throws IOException {
        call(open -> {
            open.announcer.catchUp();
            if (open.announcer.tenure.hasForeign()) {
                throw new IOException(this + " holds something that is not state of this version of Fogline");
            }
            String owner = open.announcer.tenure.flow().orElse(flow);
            if (!owner.equals(flow)) {
                throw new IOException(this + " holds the state of the flow \"" + owner + "\", and this is \"" + flow
                        + "\". Give each flow a topic of its own, or this one its old name");
            }
            open.entries.catchUp(reader);
            return true;
        });
    }

    @Override
    public Predecessor takeOver(Reader reader, Runnable wanted) throws IOException {
        return call(open -> {
            Tenure tenure = open.announcer.tenure;
            open.announcer.whenWanted(wanted);
            EntryWriter fresh = new EntryWriter(open.topic);
            writer = fresh;
            open.entries.catchUp(reader);
            // A second request might stop a rival that has won meanwhile, and then neither would run the flow.
            if (!tenure.hasAsked()) {
                tenure.asked(open.announcer.say(Announcement.Kind.ASK));
            }
            open.announcer.catchUp();
            boolean occupied = tenure.isOccupied();
            long asked = System.nanoTime();
            while (expectsAnswer
                    && tenure.isOccupied()
                    && !tenure.isLost()
                    && tenure.silence().compareTo(Announcer.SILENCE) < 0
                    && System.nanoTime() - asked < STOPPING_NANOS) {
                open.entries.poll(reader);
            }
            fence(fresh, open.announcer);
            open.announcer.awaitPosition(fresh.commit(open.announcer.announcement(Announcement.Kind.TAKEN)) + 1);
            open.entries.catchUp(reader);
            open.announcer.confirm();
            if (!tenure.wasTakenComplete()) {
                return Predecessor.CUT_OFF;
            }
            return occupied ? Predecessor.YIELDED : Predecessor.GONE;
        });
    }

    @Override
    public void expectNoAnswer() {
        expectsAnswer = false;
    }

    @Override
    public void append(Entries entries, boolean replacing) throws IOException {
        call(open -> {
            open.announcer.confirm();
            EntryWriter current = writer;
            if (current == null) {
                current = new EntryWriter(open.topic);
                writer = current;
                open.announcer.catchUp();
                fence(current, open.announcer);
            }
            long first = current.commit(entries);
            if (replacing) {
                open.topic.dropBefore(open.topic.entries, first);
                open.topic.dropBefore(open.topic.announcements, open.announcer.tenure.takenAt());
            }
            return true;
        });
    }

    @Override
    public void confirm() throws IOException {
        requireNonNull(session).announcer.confirm();
    }

    @Override
    public boolean isDisplaced() {
        Session open = session;
        return open != null && open.announcer.tenure.isLost();
    }

    @Override
    public void release(boolean complete) {
        try {
            call(open -> open.announcer.say(complete ? Announcement.Kind.DONE : Announcement.Kind.FAILED));
        } catch (IOException e) {
            // The next process takes this one for dead, which only costs it a moment.
        }
    }

    @Override
    public void close() {
        dropWriter();
        closers.forEach(Runnable::run);
    }

    @Override
    public String toString() {
        return clients.topic().toString();
    }

    /** Once the fence stands, nobody who took the flow before it can be missed. */
    private static void fence(EntryWriter writer, Announcer announcer)
            throws IOException, ExecutionException, InterruptedException, TimeoutException {
        announcer.confirm();
        writer.fence();
        announcer.catchUp();
        announcer.confirm();
    }

    private <T> T call(Call<T> call) throws IOException {
        try {
            return call.make(connect());
        } catch (InterruptedException | InterruptException e) {
            throw Waiting.interrupted();
        } catch (KafkaException | IllegalStateException | ExecutionException | TimeoutException e) {
            dropWriter();
            if (isDisplaced()) {
                throw new Displaced();
            }
            throw new Unreachable(clients.describe(e), e);
        }
    }

    private Session connect() throws IOException, ExecutionException, InterruptedException {
        Session open = session;
        if (open == null) {
            closers.forEach(Runnable::run);
            closers.clear();
            StateTopic topic = new StateTopic(clients, notices);
            closers.push(topic::close);
            topic.prepare();
            Announcer announcer = new Announcer(topic, flow);
            closers.push(announcer::close);
            announcer.start();
            EntryReader entries = new EntryReader(topic);
            closers.push(entries::close);
            open = new Session(topic, announcer, entries);
            session = open;
        }
        return open;
    }

    private void dropWriter() {
        EntryWriter old = writer;
        writer = null;
        if (old != null) {
            old.close();
        }
    }
}
