package fogline.engine.file;

import fogline.engine.format.Versioned;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * How far a followed file has been read, and how to know it again under any name.
 *
 * @param name the name under which it was written, as {@link Glob#nameOf} gives it
 * @param key as in {@link Sighting}
 * @param modified its time when it was last seen to hold what has been read
 * @param seen the bytes that have been looked at, which may go beyond the last record that was given
 * @param hole how many zero bytes it starts with. A writer leaves them if it keeps its place in a truncated file
 * @param carried the start of its first line, which was cut off with the file before it
 * @param within the format's own position; empty at the start
 */
@SuppressWarnings("ArrayRecordComponent")
record Bookmark(
        String name, String key, long modified, Fate fate, Fingerprint seen, long hole, byte[] carried, byte[] within) {
    private static final int VERSION = 2;

    /** What is left to do with a file. */
    enum Fate {
        READ,
        /** It is a copy of a file that was then truncated, so a line that it does not end goes on in the next. */
        READ_WHOLE_LINES,
        /** It is a copy of lines that have been read. */
        SKIP,
        /** It is gone, and only remembered in case it comes back, or another takes its name. */
        REMEMBER
    }

    static Bookmark start(String name, Sighting file, byte[] carried, byte[] within) {
        return new Bookmark(name, file.key(), file.modified(), Fate.READ, Fingerprint.EMPTY, 0, carried, within);
    }

    static List<Bookmark> read(byte[] stored) throws IOException {
        DataInputStream in = Versioned.read(VERSION, stored);
        List<Bookmark> bookmarks = new ArrayList<>();
        while (in.available() > 0) {
            bookmarks.add(new Bookmark(
                    in.readUTF(),
                    in.readUTF(),
                    in.readLong(),
                    Fate.valueOf(in.readUTF()),
                    Fingerprint.read(in),
                    in.readLong(),
                    in.readNBytes(in.readInt()),
                    in.readNBytes(in.readInt())));
        }
        return bookmarks;
    }

    static byte[] bytes(List<Bookmark> bookmarks) {
        return Versioned.write(VERSION, out -> {
            for (Bookmark bookmark : bookmarks) {
                bookmark.write(out);
            }
        });
    }

    Bookmark in(Sighting file) {
        return new Bookmark(name, file.key(), file.modified(), fate, seen, hole, carried, within);
    }

    Bookmark with(Fate other) {
        return new Bookmark(name, key, modified, other, seen, hole, carried, within);
    }

    Bookmark having(Fingerprint read, long zeros) {
        return new Bookmark(name, key, modified, fate, read, zeros, carried, within);
    }

    Bookmark at(byte[] position) {
        return new Bookmark(name, key, modified, fate, seen, hole, carried, position);
    }

    private void write(DataOutput out) throws IOException {
        out.writeUTF(name);
        out.writeUTF(key);
        out.writeLong(modified);
        out.writeUTF(fate.name());
        seen.write(out);
        out.writeLong(hole);
        out.writeInt(carried.length);
        out.write(carried);
        out.writeInt(within.length);
        out.write(within);
    }
}
