package fogline.cluster.site;

import fogline.cluster.draft.HiddenPasswords;
import fogline.cluster.message.Refused;
import fogline.cluster.parcel.Enclosure;
import fogline.cluster.parcel.Parcel;
import fogline.cluster.store.SiteStore;
import fogline.cluster.store.StateView;
import fogline.cluster.view.StateReading;
import fogline.engine.flow.StateFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.util.RawValue;

/** What a flow has noted in its state folder. */
public final class Archives {
    /**
     * A flow's latest rejects.
     *
     * @param keptIn where they go, if not to the state folder
     * @param rejects oldest first, each as the line of its file
     */
    public record Rejected(Optional<String> keptIn, List<RawValue> rejects) {}

    /**
     * A flow as it was deployed, without its passwords.
     *
     * @param variables the names of those that were given values
     * @param files the paths of those that travelled
     */
    public record FlowText(String text, List<String> variables, List<String> files) {}

    /** Runs of a process, oldest first, as {@code history --json} gives them. */
    public record Runs(List<RawValue> runs) {}

    /** {@code run} is the number or name of the only one that is wanted, if there is such a one. */
    private record Wish(String flow, int most, String run) {}

    private final Peers peers;
    private final Maskers maskers;
    private final SiteStore store;
    private final Overview overview;

    private final Peers.Topic<Wish, String[]> tails;
    private final Peers.Topic<Wish, String[]> journals;

    Archives(SiteStore store, Overview overview, Peers peers, Maskers maskers) {
        this.maskers = maskers;
        this.store = store;
        this.overview = overview;
        tails = peers.topic(
                "rejects",
                Wish.class,
                String[].class,
                wish -> reading(wish.flow(), state -> state.rejects(wish.most()).toArray(String[]::new)));
        journals = peers.topic(
                "journal",
                Wish.class,
                String[].class,
                wish -> reading(
                        wish.flow(),
                        state -> state.runs(wish.most(), wish.run()).toArray(String[]::new)));
        this.peers = peers;
    }

    public FlowText source(String flow) throws IOException {
        Parcel parcel = Revision.read(store, flow, overview.deployment(flow).revision())
                .order()
                .flow();
        return new FlowText(
                HiddenPasswords.starred(parcel.text()),
                parcel.set().keySet().stream().sorted().toList(),
                parcel.files().stream().map(Enclosure::path).distinct().toList());
    }

    public Rejected rejects(String flow, int most) throws IOException {
        Optional<String> elsewhere = DeploymentNote.REJECTS.in(overview.deployment(flow));
        if (elsewhere.isPresent()) {
            return new Rejected(elsewhere, List.of());
        }
        return new Rejected(
                elsewhere,
                Stream.of(tails.call(reader(flow), new Wish(flow, most, "")))
                        .map(RawValue::new)
                        .toList());
    }

    public Runs runs(String flow, int most) throws IOException {
        return new Runs(runs(new Wish(flow, most, "")));
    }

    public RawValue run(String flow, String numberOrName) throws IOException {
        return runs(new Wish(flow, 1, numberOrName)).stream()
                .findFirst()
                .orElseThrow(() -> Refused.unknown("run of " + flow + " called", numberOrName, List.of()));
    }

    private List<RawValue> runs(Wish wish) throws IOException {
        overview.deployment(wish.flow());
        return Stream.of(journals.call(reader(wish.flow()), wish))
                .map(RawValue::new)
                .toList();
    }

    /** Writes them all, as JSON Lines. */
    public void copyRejects(String flow, OutputStream to) throws IOException {
        Optional<String> elsewhere = DeploymentNote.REJECTS.in(overview.deployment(flow));
        if (elsewhere.isPresent()) {
            throw Refused.conflict("the rejects of " + flow + " are not kept by the site. See " + elsewhere.get());
        }
        try (StateView view = store.view(flow)) {
            new StateReading(new StateFolder(view.folder()), maskers.of(flow)).copyRejects(to);
        }
    }

    /** The home, if there is one, since any other node has to copy the state first. */
    private String reader(String flow) {
        return overview.home(flow).orElseGet(peers::here);
    }

    private <T> T reading(String flow, Peers.Answering<StateReading, T> work) throws IOException {
        Optional<Path> own = overview.homeFolder(flow);
        try (StateView view = own.isPresent() ? null : store.view(flow)) {
            return work.answer(new StateReading(
                    new StateFolder(view == null ? own.orElseThrow() : view.folder()), maskers.of(flow)));
        }
    }
}
