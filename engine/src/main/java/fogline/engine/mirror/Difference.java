package fogline.engine.mirror;

import fogline.engine.mirror.Change.Kind;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries that turn what a {@link StateLog} holds into a {@link FolderImage}. */
final class Difference implements StateLog.Entries {
    private static final int CHUNK_BYTES = 128 << 10;
    private static final byte[] NOTHING = {};

    private final Map<String, FolderImage.Look> before;
    private final FolderImage image;
    private final StateLogSize logSize;
    private final boolean whole;

    /** @param before what the log holds; null to start it anew */
    Difference(@Nullable Map<String, FolderImage.Look> before, FolderImage image, StateLogSize logSize) {
        this.whole = before == null;
        this.before = before == null ? Map.of() : before;
        this.image = image;
        this.logSize = logSize;
    }

    @Override
    public void giveTo(StateLog.Taker taker) throws IOException {
        if (whole) {
            give(taker, Kind.START, "", 0, NOTHING);
        }
        for (String name : before.keySet()) {
            if (!image.looks().containsKey(name)) {
                give(taker, Kind.DELETE, name, 0, NOTHING);
            }
        }
        for (Map.Entry<String, FolderImage.Look> file : image.looks().entrySet()) {
            FolderImage.Look old = before.get(file.getKey());
            if (old == null || !old.isUnchanged(file.getValue())) {
                giveFile(taker, file.getKey(), old, file.getValue());
            }
        }
        give(taker, Kind.END, "", 0, NOTHING);
    }

    private void giveFile(StateLog.Taker taker, String name, FolderImage.@Nullable Look old, FolderImage.Look now)
            throws IOException {
        if (old == null || !old.hasHeadOf(now)) {
            give(taker, Kind.WRITE, name, 0, now.head());
        }
        if (old != null && old.size() > now.size()) {
            give(taker, Kind.CUT, name, now.size(), NOTHING);
        }
        long kept = old != null && FolderImage.grows(name) && old.isSameFile(now) ? old.size() : 0;
        for (long position = Math.max(kept, now.head().length); position < now.size(); position += CHUNK_BYTES) {
            int count = (int) Math.min(CHUNK_BYTES, now.size() - position);
            give(taker, Kind.WRITE, name, position, image.read(name, position, count));
        }
    }

    private void give(StateLog.Taker taker, Kind kind, String name, long position, byte[] bytes) throws IOException {
        Change change = new Change(kind == Kind.START ? 0 : logSize.changes(), kind, name, position, bytes);
        logSize.add(change);
        taker.take(change.toBytes());
    }
}
