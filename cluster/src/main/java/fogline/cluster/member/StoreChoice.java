package fogline.cluster.member;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.cluster.store.SiteStore;
import fogline.engine.file.FileErrors;
import fogline.engine.state.Durable;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Which store a node uses: the one that it is given, else the one that it used last, else its own. While that is empty, a
 * node that joins takes the site's instead. The file {@code last-store} remembers: a version, the id and the place.
 */
final class StoreChoice implements Closeable {
    private static final String FORMAT = "fogline 1";

    private final Path data;
    private final Consumer<String> notices;
    private final boolean open;
    private final boolean isNew;
    private volatile SiteStore store;

    StoreChoice(Path data, Optional<String> given, boolean seeksOthers, Consumer<String> notices) throws IOException {
        this.data = data;
        this.notices = notices;
        List<String> last = given.isEmpty() && Files.exists(memory()) ? Files.readAllLines(memory()) : List.of();
        if (!last.isEmpty() && (last.size() != 3 || !last.get(0).equals(FORMAT))) {
            throw new IOException(
                    memory() + " is damaged, or from another version of Fogline. Name the store with --store");
        }
        boolean own = given.isEmpty() && (last.isEmpty() || last.get(2).isEmpty());
        store = own || given.isPresent()
                ? SiteStore.open(given.orElse(ownStore()), data, notices)
                : find(last.get(2), last.get(1), data, notices)
                        .orElseThrow(() -> new IOException("this node's site keeps its flows in " + last.get(2)
                                + ", which is out of reach or now another store."
                                + " Bring it back, or name the store with --store"));
        open = own && seeksOthers && store.deployments().isEmpty();
        isNew = open && last.isEmpty();
    }

    SiteStore store() {
        return store;
    }

    /** Whether the node has never been part of a site, and has no store to start one with. */
    boolean isNew() {
        return isNew;
    }

    /** Whether it has given up its own store for another node's since it started. */
    boolean hasFollowed() {
        return open && !isOwn();
    }

    /** @param reached how far the node has come. With a store that it cannot give up, it is settled from the start */
    Greeting greeting(int partitions, Greeting.Stage reached) {
        Greeting.Stage stage = reached == Greeting.Stage.OPEN && !open ? Greeting.Stage.SETTLED : reached;
        return new Greeting(store.id(), store.toString(), partitions, stage);
    }

    /** Takes the site's store, or passes the refusal on. */
    void follow(JoinCheck.OtherStore refusal) throws IOException {
        Optional<SiteStore> found =
                open ? find(refusal.site.store(), refusal.site.storeId(), data, notices) : Optional.empty();
        SiteStore next = found.orElseThrow(() -> refusal);
        store.close();
        store = next;
    }

    /** The node's own store is remembered without a path, so that its folder can move. */
    void remember() throws IOException {
        String place = isOwn() ? "" : store.toString();
        Durable.replace(memory(), (FORMAT + "\n" + store.id() + "\n" + place + "\n").getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        store.close();
    }

    private static Optional<SiteStore> find(String place, String id, Path data, Consumer<String> notices) {
        try {
            if (SiteStore.mayBeAt(place)) {
                SiteStore found = SiteStore.open(place, data, notices);
                if (found.id().equals(id)) {
                    return Optional.of(found);
                }
                found.close();
            }
        } catch (IOException e) {
            notices.accept(FileErrors.describe(e));
        }
        return Optional.empty();
    }

    private boolean isOwn() {
        return store.toString().equals(ownStore());
    }

    private String ownStore() {
        return data.resolve("store").toAbsolutePath().normalize().toString();
    }

    private Path memory() {
        return data.resolve("last-store");
    }
}
