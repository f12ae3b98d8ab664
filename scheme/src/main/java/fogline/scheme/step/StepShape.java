package fogline.scheme.step;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.meaning.Program;
import fogline.scheme.meaning.StreamSteps;
import fogline.scheme.meaning.Variable;
import fogline.scheme.step.StepField.Role;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The name of a stream step's class, and the fields through which it meets the flow. */
public record StepShape(String name, List<StepField> fields, Place place) {
    private static final Map<String, Role> ROLES =
            Map.of(StreamSteps.INPUT, Role.INPUT, StreamSteps.OUTPUT, Role.OUTPUT, StreamSteps.KEPT, Role.KEPT);

    /** The {@code written} scheme still shows which inputs were given a value; in its program all strings have one. */
    public static StepShape of(Scheme written, Program program, Place start) {
        Use step = theStep(program.scheme(), start);
        List<Node> asWritten = theStep(written, start).part("fields");
        new HiddenState(program).refuse();
        List<StepField> fields = new ArrayList<>();
        for (int i = 0; i < asWritten.size(); i++) {
            Use field = (Use) step.part("fields").get(i);
            Role role = ROLES.get(field.element().phrase());
            if (role != null) {
                Variable variable = program.facts().variable(field).orElseThrow();
                boolean optional = !((Use) asWritten.get(i)).part("value").isEmpty();
                fields.add(new StepField(
                        role,
                        variable.name(),
                        variable.type(),
                        optional,
                        role == Role.OUTPUT || (role == Role.INPUT && variable.isAssigned()),
                        field.place()));
            }
        }
        fields.forEach(StepField::type);
        refuseNamesakes(fields);
        return new StepShape(step.text("name"), fields, step.place());
    }

    public List<StepField> fields(Role role) {
        return fields.stream().filter(field -> field.role() == role).toList();
    }

    List<StepField> written() {
        return fields.stream().filter(StepField::isWritten).toList();
    }

    private static Use theStep(Scheme scheme, Place start) {
        List<Node> steps = scheme.declarations().stream()
                .filter(node -> node instanceof Use use && use.is(StreamSteps.STEP))
                .toList();
        if (steps.size() != 1) {
            throw new FlowException(
                    steps.isEmpty() ? start : steps.get(1).place(),
                    "to be a step, a scheme needs exactly one \"" + StreamSteps.STEP + " (Name)\".");
        }
        return (Use) steps.get(0);
    }

    /** A record's fields are found in any letter case, so one of these would silently take the place of the other. */
    private static void refuseNamesakes(List<StepField> fields) {
        Map<String, String> names = new HashMap<>();
        for (StepField field : fields) {
            String other = field.isWritten() ? names.putIfAbsent(Names.fold(field.name()), field.name()) : null;
            if (other != null) {
                throw new FlowException(
                        field.place(),
                        "\"" + field.name() + "\" and \"" + other
                                + "\" are one field of a record, where letter case does not matter. Rename one.");
            }
        }
    }
}
