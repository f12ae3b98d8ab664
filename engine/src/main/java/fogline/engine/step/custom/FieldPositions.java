package fogline.engine.step.custom;

import fogline.api.data.Names;
import fogline.api.data.Schema;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Where a function's fields are. The output has the input's in the same places, and then the new ones. */
final class FieldPositions {
    private final Schema input;
    private final Schema output;
    private final boolean[] added;
    private final Map<String, Integer> positions = new HashMap<>();

    FieldPositions(Schema input, Schema output, Set<String> addedNames) {
        this.input = input;
        this.output = output;
        this.added = new boolean[output.size()];
        for (int field = 0; field < output.size(); field++) {
            positions.put(output.field(field).name(), field);
            added[field] = addedNames.contains(output.field(field).name());
        }
    }

    Schema input() {
        return input;
    }

    Schema output() {
        return output;
    }

    /** Whether this field of the output does not take its value from the input. */
    boolean isAdded(int field) {
        return added[field];
    }

    int position(String name) {
        Integer exact = positions.get(name);
        int position = exact != null ? exact : output.indexOf(name);
        if (position < 0) {
            throw new IllegalArgumentException("there is no field \"" + name
                    + "\"; a new one is declared with Setup.adds. " + Names.hint(name, output.names()));
        }
        return position;
    }
}
