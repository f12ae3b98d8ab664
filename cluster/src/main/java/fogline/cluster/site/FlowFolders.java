package fogline.cluster.site;

import fogline.cluster.parcel.Base;
import fogline.cluster.parcel.Copies;
import fogline.cluster.parcel.ParcelLayout;
import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.StateFolder;
import fogline.engine.state.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** This node's folders for flows. Copies and work folders are in the store if that is a folder, so that all nodes have the same. */
final class FlowFolders {
    private final Path root;
    private final Path scratch;
    private final boolean shared;

    FlowFolders(Optional<Path> store, Path data) throws IOException {
        root = store.orElse(data).toAbsolutePath().normalize();
        scratch = data.toAbsolutePath().normalize().resolve("scratch");
        shared = store.isPresent();
        Folders.empty(Files.createDirectories(scratch));
    }

    /** A folder that is removed when it is closed. */
    record Scratch(Path path) implements Closeable {
        @Override
        public void close() throws IOException {
            Copies.remove(path);
        }
    }

    Scratch scratch() throws IOException {
        return new Scratch(Files.createTempDirectory(scratch, ""));
    }

    /**
     * A deployed flow, to look at and not to run.
     *
     * @throws FlowException if this node cannot make sense of it
     */
    Flow checked(SiteStore store, Deployment deployment) throws IOException {
        return checked(deployment.flow(), Revision.read(store, deployment.flow(), deployment.revision()));
    }

    Flow checked(String flow, Revision revision) throws IOException {
        try (Scratch state = scratch()) {
            return layout(flow, revision).check(Catalog.installed(), state.path(), copies(flow));
        }
    }

    ParcelLayout layout(String flow, Revision revision) {
        return new ParcelLayout(revision.order().flow(), revision.base(), work(flow));
    }

    Path schemes() {
        return root.resolve("schemes");
    }

    Path work(String flow) {
        return root.resolve("work").resolve(StateFolder.fileName(flow));
    }

    /** For a flow whose sender's folder the site does not see. */
    Base ownBase(String flow) {
        return shared ? Base.SHARED : Base.at(work(flow));
    }

    Copies copies(String flow) {
        return new Copies(root.resolve("files").resolve(StateFolder.fileName(flow)));
    }

    /** Removes the copies of flows that are gone, and gives the names of the others. Work folders stay, since they hold output. */
    Set<String> tidy(SiteStore store) throws IOException {
        // Listed first, since a flow is in the store before it has a folder.
        List<Path> folders = Folders.entries(root.resolve("files"));
        Set<String> flows = store.deployments().stream().map(Deployment::flow).collect(Collectors.toSet());
        Set<String> kept = flows.stream().map(StateFolder::fileName).collect(Collectors.toSet());
        for (Path folder : folders) {
            if (!kept.contains(String.valueOf(folder.getFileName()))) {
                Copies.remove(folder);
            }
        }
        return flows;
    }
}
