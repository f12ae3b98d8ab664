package fogline.cluster.store;

import fogline.engine.link.TopicNames;
import fogline.engine.mirror.Board;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Optional;

/**
 * Who has a flow's state. It is stored under the key {@code home.NAME}.
 *
 * @param holder a name that no other {@link Lease} has; empty if it is free
 * @param process the holder's, for {@link LinuxProcesses}
 * @param asked whether another waits for the holder to show that it is alive
 * @param shadowed whether an earlier holder was shut out that may only be frozen, with its files still open
 * @param folder which folder holds the state, in a store that is a folder; empty if there is none
 */
record Tenancy(String holder, String process, boolean asked, boolean shadowed, String folder) {
    private static final Tenancy NEW = new Tenancy("", "", false, false, "");

    static String key(String flow) {
        return "home." + TopicNames.piece(flow);
    }

    static Tenancy of(Optional<Board.Posted> posted, Board board) throws IOException {
        if (posted.isEmpty()) {
            return NEW;
        }
        DataInputStream in = Sealed.read(posted.get().value(), "the record of a flow's home in " + board);
        return new Tenancy(in.readUTF(), in.readUTF(), in.readBoolean(), in.readBoolean(), in.readUTF());
    }

    Tenancy heldBy(String other, String itsProcess) {
        return new Tenancy(other, itsProcess, false, shadowed, folder);
    }

    Tenancy withAsked(boolean other) {
        return new Tenancy(holder, process, other, shadowed, folder);
    }

    Tenancy withShadowed(boolean other) {
        return new Tenancy(holder, process, asked, other, folder);
    }

    Tenancy withFolder(String other) {
        return new Tenancy(holder, process, asked, shadowed, other);
    }

    byte[] toBytes() {
        return Sealed.write(out -> {
            out.writeUTF(holder);
            out.writeUTF(process);
            out.writeBoolean(asked);
            out.writeBoolean(shadowed);
            out.writeUTF(folder);
        });
    }
}
