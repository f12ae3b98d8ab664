package fogline.cluster.store;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.engine.buffer.PartlyOpened;
import fogline.engine.file.FileErrors;
import fogline.engine.mirror.Board;
import fogline.engine.mirror.RemoteBoard;
import fogline.engine.mirror.StateAddress;
import fogline.engine.state.Folders;
import fogline.engine.yaml.Variables;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What a site keeps: each flow's deployment and state. Any node and any thread may call it. */
public final class SiteStore implements Closeable {
    private static final String IDENTITY = "site";

    private final Board board;
    private final States states;
    private final Deployments deployments;
    private final Path copies;
    private final Consumer<String> notices;
    private final String id;

    private SiteStore(Board board, States states, Path copies, Consumer<String> notices) throws IOException {
        this.board = board;
        this.states = states;
        this.copies = copies;
        this.notices = notices;
        deployments = new Deployments(board);
        id = identity(board);
    }

    /**
     * Opens a store, or makes it.
     *
     * @param location a folder, or a URI as {@code run --state} takes it
     * @param localFolder this node's own, in which it empties and uses {@code copies}
     */
    public static SiteStore open(String location, Path localFolder, Consumer<String> notices) throws IOException {
        try (PartlyOpened opening = new PartlyOpened()) {
            Path copies = OwnerOnly.folder(localFolder.toAbsolutePath().resolve("copies"));
            Folders.empty(copies);
            if (StateAddress.isOne(location)) {
                Scalar uri = new Scalar(location, location, true, Path.of(""), new Place("--store", 1, 1, 1));
                StateAddress address = StateAddress.read(uri, new Variables(Map.of(), System.getenv()));
                RemoteBoard board = opening.add(address.store().board(address.endpoint()));
                return opening.done(new SiteStore(board, new MirroredStates(board, copies), copies, notices));
            }
            Path root = Path.of(location).toAbsolutePath().normalize();
            Board board = new FolderBoard(root);
            return new SiteStore(board, new FolderStates(board, root), copies, notices);
        } catch (FlowException e) {
            throw new IOException(
                    "the store cannot be used: " + e.mistakes().get(0).message(), e);
        } catch (IOException e) {
            throw new IOException("the store cannot be used: " + FileErrors.describe(e), e);
        }
    }

    /** Whether {@link #open} may find a store there. False for a folder that it would have to make. */
    public static boolean mayBeAt(String location) {
        return StateAddress.isOne(location) || FolderBoard.isIn(Path.of(location));
    }

    /** The same for all who see this store, under whatever path. */
    public String id() {
        return id;
    }

    /** The folder that all nodes share, if the store is one. It uses {@code board}, {@code deployed} and {@code state}. */
    public Optional<Path> sharedFolder() {
        return board instanceof FolderBoard ? Optional.of(Path.of(board.toString())) : Optional.empty();
    }

    /** By name. */
    public List<Deployment> deployments() throws IOException {
        return deployments.all();
    }

    public Optional<Deployment> deployment(String flow) throws IOException {
        return deployments.find(flow);
    }

    /** Stores the next revision, which should run and has no outcome. The flow's state stays. */
    public Deployment deploy(String flow, Map<String, byte[]> files, Map<String, String> notes) throws IOException {
        return deployments.deploy(flow, files, notes, Deployment.Wanted.RUNNING);
    }

    /** The same, for a revision that no node is to start. */
    public void deployStopped(String flow, Map<String, byte[]> files, Map<String, String> notes) throws IOException {
        deployments.deploy(flow, files, notes, Deployment.Wanted.STOPPED);
    }

    /** Fails for any revision but the newest. */
    public Map<String, byte[]> files(String flow, long revision) throws IOException {
        return deployments.files(flow, revision);
    }

    /** Gives nothing if there is no such flow. The change is applied again if another comes between. */
    public Optional<Deployment> update(String flow, UnaryOperator<Deployment> change) throws IOException {
        return deployments.update(flow, change);
    }

    /**
     * Removes its deployment and its state.
     *
     * @throws InUse if it is running
     */
    public void remove(String flow) throws IOException {
        try (Lease lease = new Lease(board, flow, notices)) {
            lease.takeUnlessInUse();
            deployments.remove(flow);
            states.replace(flow, lease, folder -> {});
        }
    }

    /** For one execution. It touches nothing until it is entered. */
    public FlowHome home(String flow, Consumer<String> flowNotices) {
        return states.home(flow, new Lease(board, flow, flowNotices), flowNotices);
    }

    /** Disturbs no run. The folder is empty for a flow that has never run. */
    public StateView view(String flow) throws IOException {
        try (PartlyOpened opening = new PartlyOpened()) {
            StateView view = opening.add(new StateView(Files.createTempDirectory(copies, "view")));
            states.copy(flow, view.folder());
            return opening.done(view);
        }
    }

    /**
     * Writes a {@link StateArchive}.
     *
     * @throws InUse if the flow is running, before anything is written
     */
    public void exportState(String flow, OutputStream to) throws IOException {
        try (Lease lease = new Lease(board, flow, notices)) {
            lease.takeUnlessInUse();
            try (StateView view = view(flow)) {
                StateArchive.write(view.folder(), to);
            }
        }
    }

    /**
     * Puts a {@link StateArchive} in the place of a flow's state, or changes nothing. The flow need not be deployed.
     *
     * @throws InUse if it is running
     */
    public void importState(String flow, InputStream from) throws IOException {
        try (Lease lease = new Lease(board, flow, notices)) {
            lease.takeUnlessInUse();
            states.replace(flow, lease, folder -> StateArchive.read(from, folder));
        }
    }

    @Override
    public void close() throws IOException {
        board.close();
    }

    /** Where it is, without credentials. */
    @Override
    public String toString() {
        return board.toString();
    }

    private static String identity(Board board) throws IOException {
        Optional<Board.Posted> posted = board.read(IDENTITY);
        while (posted.isEmpty()) {
            board.replace(
                    IDENTITY,
                    posted,
                    Sealed.write(out -> out.writeUTF(UUID.randomUUID().toString())));
            posted = board.read(IDENTITY);
        }
        return Sealed.read(posted.get().value(), "the identity of " + board).readUTF();
    }
}
