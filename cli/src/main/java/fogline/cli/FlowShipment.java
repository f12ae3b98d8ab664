package fogline.cli;

import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Mistakes;
import fogline.api.option.Place;
import fogline.api.option.Setting;
import fogline.cluster.client.SiteClient;
import fogline.cluster.message.Refused;
import fogline.cluster.parcel.Packer;
import fogline.cluster.parcel.Parcel;
import fogline.engine.yaml.Excerpts;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.plan.PlanFile;
import fogline.planner.plan.PlanIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A flow's file, and the site that it is for.
 *
 * @param plan the document of the plan that it is a micro-flow of
 */
record FlowShipment(FlowArguments given, SiteClient site, Optional<Setting> plan) {
    /** Work that may find mistakes in the file. */
    interface Work<T> {
        T run() throws IOException;
    }

    /** One for a flow, and one for each micro-flow of a plan or of the folder that holds it. */
    static List<FlowShipment> of(Arguments arguments) {
        Path operand = Path.of(arguments.operand(0));
        FlowArguments given =
                FlowArguments.of(arguments, Files.isDirectory(operand) ? operand.resolve(PlanFile.NAME) : operand);
        return given.showingMistakes(() -> {
            Setting document = YamlDocument.read(
                            given.file().path(), given.file().text(), Variables.AS_TEXT, new Mistakes())
                    .root();
            Optional<List<PlanIndex.MicroFlow>> plan = PlanIndex.in(document);
            if (plan.isEmpty()) {
                return List.of(new FlowShipment(
                        given, SiteArguments.client(arguments, SiteArguments.TO_EACH), Optional.empty()));
            }
            Function<PlanIndex.MicroFlow, SiteClient> sites = SiteArguments.forPlan(arguments, plan.get());
            return plan.get().stream()
                    .map(flow -> new FlowShipment(
                            FlowArguments.of(arguments, flow.file()), sites.apply(flow), Optional.of(document)))
                    .toList();
        });
    }

    /** Whether a command's operand is a flow's file or a plan, and not a flow's name. */
    static boolean isFile(String operand) {
        return (operand.matches("(?i).*\\.ya?ml") && Files.isRegularFile(Path.of(operand)))
                || Files.isRegularFile(Path.of(operand, PlanFile.NAME));
    }

    boolean planned() {
        return plan.isPresent();
    }

    /** The flow's name, as far as this side can tell. */
    String name() {
        return given.showingMistakes(() -> new Parcel(
                        given.file().text(),
                        given.file().path().toString(),
                        "",
                        given.variables(),
                        List.of(),
                        List.of())
                .name(Map.of()));
    }

    /** The variables that its text refers to. */
    Set<String> variables() {
        return given.showingMistakes(
                () -> YamlDocument.read(given.file().path(), given.file().text(), Variables.NONE, new Mistakes())
                        .variables());
    }

    /** A micro-flow gets only the values that it uses, so that one site's passwords do not go to another. */
    Parcel packed(List<Path> extras) throws IOException {
        Map<String, String> set = new TreeMap<>(given.variables());
        if (planned()) {
            set.keySet().retainAll(variables());
        }
        return showingMistakes(() -> Packer.pack(given.file(), set, extras));
    }

    /** Mistakes, whichever side finds them, are shown in the file as the user named it. */
    <T> T showingMistakes(Work<T> work) throws IOException {
        List<Mistake> mistakes;
        try {
            return work.run();
        } catch (FlowException e) {
            mistakes = e.mistakes();
        } catch (Refused e) {
            mistakes = e.body().mistakes();
            if (mistakes.isEmpty()) {
                throw planned() ? new Refused(e.status(), given.file().path() + ": " + e.getMessage()) : e;
            }
        }
        List<Mistake> here = mistakes.stream().map(this::inUsersFile).toList();
        throw new Refusal(Excerpts.show(here, given.file().text()));
    }

    private Mistake inUsersFile(Mistake mistake) {
        Place place = mistake.place();
        return new Mistake(
                new Place(given.file().path().toString(), place.line(), place.column(), place.length()),
                mistake.message());
    }
}
