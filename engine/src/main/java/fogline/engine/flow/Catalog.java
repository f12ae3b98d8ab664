package fogline.engine.flow;

import fogline.api.option.Declaration;
import fogline.api.step.StepType;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.PlugIns;
import fogline.engine.endpoint.Reading;
import fogline.engine.endpoint.Writing;
import fogline.engine.schedule.Scheduling;
import java.util.List;
import java.util.stream.Stream;

/** Everything that a flow may use. */
public record Catalog(List<StepType> steps, Endpoints endpoints) {
    public static Catalog installed() {
        return new Catalog(PlugIns.of(StepType.class), Endpoints.installed());
    }

    /** The declaration of each verb, with the sources and {@code write} first, and the rest by name. */
    public List<Declaration> verbs() {
        return Stream.concat(
                        Stream.of(Reading.DECLARATION, Scheduling.DECLARATION, Writing.DECLARATION),
                        steps.stream().map(StepType::declaration).sorted(Declaration.BY_NAME))
                .toList();
    }

    StepType step(String verb) {
        return steps.stream()
                .filter(type -> type.declaration().name().equals(verb))
                .findFirst()
                .orElseThrow();
    }
}
