package fogline.engine.file;

import fogline.engine.file.Bookmark.Fate;
import fogline.engine.file.Rotations.Found;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The files that a source follows, in the order in which to read them, and the last few that are gone. */
final class Tails implements Closeable {
    private static final int MOST_REMEMBERED = 64;

    private final List<Tail> tails = new ArrayList<>();
    private final Deque<Bookmark> remembered = new ArrayDeque<>();
    private final Set<String> keys = new HashSet<>();
    private boolean changed;

    List<Tail> all() {
        return tails;
    }

    List<Bookmark> bookmarks() {
        return Stream.concat(remembered.stream(), tails.stream().map(Tail::bookmark))
                .toList();
    }

    /** Whether files have come or gone since this was last asked. */
    boolean takeChange() {
        boolean was = changed;
        changed = false;
        return was;
    }

    boolean has(String key) {
        return keys.contains(key);
    }

    /** Whether a file is a copy of one that has, or had, this name. */
    boolean knowsContent(String name, FileChannel file) throws IOException {
        for (Tail tail : tails) {
            if (tail.bookmark().name().equals(name) && Rotations.isCopy(file, tail.file())) {
                return true;
            }
        }
        Fingerprint content = Fingerprint.of(file, file.size());
        return remembered.stream()
                .anyMatch(gone -> gone.name().equals(name) && gone.seen().equals(content));
    }

    /** Goes on with a file that was gone, if this is one. */
    boolean recall(Found found) throws IOException {
        for (Bookmark gone : remembered) {
            if (gone.key().equals(found.sighting().key())
                    && gone.seen().length() > 0
                    && gone.seen().isStartOf(found.file())) {
                remembered.remove(gone);
                add(tails.size(), gone.with(Fate.READ).in(found.sighting()), found);
                return true;
            }
        }
        return false;
    }

    boolean hasSuccessor(Tail tail) {
        return tails.subList(tails.indexOf(tail) + 1, tails.size()).stream()
                .map(Tail::bookmark)
                .anyMatch(later -> later.name().equals(tail.bookmark().name())
                        && later.seen().length() > 0);
    }

    Optional<Tail> last(String name, int before) {
        return tails.subList(0, before).stream()
                .filter(tail -> tail.bookmark().name().equals(name))
                .reduce((first, second) -> second);
    }

    /** The newest file that had this name, whether or not it is still there. */
    Optional<Bookmark> previous(String name, int before) {
        return Stream.concat(
                        remembered.stream(), tails.subList(0, before).stream().map(Tail::bookmark))
                .filter(bookmark -> bookmark.name().equals(name))
                .reduce((first, second) -> first.modified() > second.modified() ? first : second);
    }

    Tail add(int index, Bookmark bookmark, Found found) throws IOException {
        Tail tail = new Tail(bookmark, found.file());
        tails.add(index, tail);
        keys.add(bookmark.key());
        changed = true;
        tail.extend();
        return tail;
    }

    /** Gives the index that it had. */
    int remove(Tail tail) throws IOException {
        int index = tails.indexOf(tail);
        tails.remove(index);
        keys.remove(tail.bookmark().key());
        changed = true;
        tail.close();
        return index;
    }

    void remember(Bookmark bookmark) {
        remembered.add(bookmark.with(Fate.REMEMBER));
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.removeFirst();
        }
    }

    @Override
    public void close() throws IOException {
        for (Tail tail : tails) {
            tail.close();
        }
    }
}
