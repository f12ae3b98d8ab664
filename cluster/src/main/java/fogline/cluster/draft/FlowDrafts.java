package fogline.cluster.draft;

import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Mistakes;
import fogline.api.option.Setting;
import fogline.cluster.message.FlowGraph;
import fogline.cluster.message.Refused;
import fogline.cluster.parcel.Copies;
import fogline.cluster.parcel.Enclosure;
import fogline.cluster.parcel.Parcel;
import fogline.cluster.view.Graphs;
import fogline.cluster.view.StepOutline;
import fogline.engine.endpoint.Masker;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.runtime.RunFailure;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What an editor asks about a flow's text. Nothing here changes a flow that runs. */
public final class FlowDrafts {
    /**
     * A draft, as far as it can be understood. Its graph is empty if it is not even YAML with steps.
     *
     * @param differing the base's own files for which another scheme is saved under the same name
     */
    public record Checked(
            String name,
            List<Mistake> mistakes,
            List<String> warnings,
            List<String> differing,
            Optional<FlowGraph> graph,
            Map<String, StepForm> forms) {}

    /** A flow's or a scheme's text. */
    public record Text(String text) {}

    /** A flow's text to start a draft from, and the {@link Draft#revision} for that draft. */
    public record Start(String text, String revision) {}

    private interface Work<T> {
        T on(Flow flow, Path scratch) throws IOException;
    }

    private final Workshop workshop;
    private final Catalog catalog = Catalog.installed();
    private final Verbs verbs = new Verbs(catalog);

    public FlowDrafts(Workshop workshop) {
        this.workshop = workshop;
    }

    public Verbs verbs() {
        return verbs;
    }

    public Start of(String flow) throws IOException {
        Parcel parcel = workshop.parcel(flow);
        return new Start(HiddenPasswords.in(parcel.text()).shown(), parcel.digest());
    }

    public Checked check(Draft draft) throws IOException {
        Optional<Flow> flow = Optional.empty();
        List<Mistake> mistakes = List.of();
        try {
            flow = Optional.of(with(draft, List.of(), (checked, scratch) -> checked));
        } catch (Refused e) {
            if (e.body().mistakes().isEmpty()) {
                throw e;
            }
            mistakes = e.body().mistakes();
        }
        Optional<Setting> root = new Mistakes().attempt(() -> asWritten(draft));
        List<StepOutline> steps = root.map(StepOutline::in).orElse(List.of());
        Map<String, StepForm> forms = new HashMap<>();
        for (int index = 0; index < steps.size(); index++) {
            StepOutline step = steps.get(index);
            List<String> from = Graphs.inputs(steps, index);
            verbs.find(step.verbName())
                    .ifPresent(verb ->
                            forms.put(step.name().text(), StepForm.of(step, from, verb, verbs.declaration(verb))));
        }
        return new Checked(
                flow.map(Flow::name).orElse("flow"),
                mistakes,
                flow.map(Flow::warnings).orElse(List.of()).stream()
                        .map(masker(draft)::message)
                        .toList(),
                differing(draft),
                steps.isEmpty() ? Optional.empty() : Optional.of(Graphs.of(root.orElseThrow(), flow, true)),
                forms);
    }

    public Text edit(Draft draft) {
        try {
            Draft.Edit edit = draft.edit().orElseThrow(() -> Refused.invalid("the body needs \"edit\""));
            return new Text(new StepEdits(draft.text(), asWritten(draft), verbs).applied(edit));
        } catch (FlowException e) {
            throw Refused.mistakes(e.mistakes());
        }
    }

    /** The {@code files} are found before any others of their names. */
    public Trial trial(Draft draft, List<Enclosure> files) throws IOException {
        return with(draft, files, (flow, scratch) -> Trial.of(flow, draft.records(), catalog, scratch, masker(draft)));
    }

    /** The flow that a draft started from. Throws {@link Refused} if that has changed since. */
    public Parcel base(Draft draft) throws IOException {
        Parcel base = workshop.parcel(draft.base());
        // Its stand-ins would get other passwords, and so might send them to the wrong server.
        if (!draft.revision().isEmpty() && !draft.revision().equals(base.digest())) {
            throw Refused.conflict(
                    "the flow " + draft.base()
                            + " has been deployed anew since this edit began, and the edit would undo that. Copy your changes, and open the flow for editing again");
        }
        return base;
    }

    /** The draft with its passwords, the files of its base, and the saved schemes that it names. */
    public Parcel parcel(Draft draft, List<Enclosure> files) throws IOException {
        Parcel base = base(draft);
        List<Enclosure> all = new ArrayList<>();
        List<Enclosure> saved = savedSchemes(draft);
        for (List<Enclosure> some :
                draft.takeSaved() ? List.of(files, saved, base.files()) : List.of(files, base.files(), saved)) {
            all.addAll(some.stream()
                    .filter(file ->
                            all.stream().noneMatch(first -> first.written().equals(file.written())))
                    .toList());
        }
        return new Parcel(
                HiddenPasswords.in(base.text()).restoredIn(draft.text()),
                base.path(),
                base.workingFolder(),
                base.set(),
                all,
                base.leftOut());
    }

    /** Hides the secrets of a draft and of its base, wherever the draft has moved them. */
    public Masker masker(Draft draft) throws IOException {
        Parcel base = workshop.parcel(draft.base());
        HiddenPasswords hidden = HiddenPasswords.in(base.text());
        return workshop.masker(base, base.withText(hidden.restoredIn(draft.text())))
                .and(hidden.values());
    }

    private List<Enclosure> savedSchemes(Draft draft) throws IOException {
        return new SchemeShelf(workshop.schemes()).namedIn(draft.text());
    }

    private List<String> differing(Draft draft) throws IOException {
        List<Enclosure> own = workshop.parcel(draft.base()).files();
        return savedSchemes(draft).stream()
                .filter(saved -> own.stream()
                        .anyMatch(file -> file.written().equals(saved.written())
                                && file.path().equals(saved.path())
                                && !Arrays.equals(file.content(), saved.content())))
                .map(Enclosure::path)
                .toList();
    }

    private <T> T with(Draft draft, List<Enclosure> files, Work<T> work) throws IOException {
        Path scratch = Files.createTempDirectory("fogline-draft");
        try {
            Flow flow = workshop.layout(draft.base(), parcel(draft, files))
                    .check(catalog, scratch.resolve("state"), new Copies(scratch.resolve("files")));
            return work.on(flow, scratch);
        } catch (FlowException e) {
            throw Refused.mistakes(e.mistakes()).masked(masker(draft)::message);
        } catch (RunFailure e) {
            throw Refused.conflict(masker(draft)
                    .message(String.valueOf(e.getMessage()))
                    .replaceAll(Pattern.quote(scratch.toString()) + "/pasted-\\d+\\.\\w+", "the records"));
        } finally {
            Copies.remove(scratch);
        }
    }

    private static Setting asWritten(Draft draft) {
        return YamlDocument.read(Path.of("flow.yaml"), draft.text(), Variables.AS_TEXT, new Mistakes())
                .root();
    }
}
