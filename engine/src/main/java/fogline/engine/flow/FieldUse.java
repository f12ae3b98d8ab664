package fogline.engine.flow;

import fogline.api.step.Plan;
import fogline.engine.endpoint.Timing;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out which fields matter, so that sources can skip the rest. */
public final class FieldUse {
    private final Map<String, Set<String>> wanted = new HashMap<>();

    public FieldUse(Flow flow) {
        for (int i = flow.nodes().size() - 1; i >= 0; i--) {
            Node node = flow.nodes().get(i);
            // A step that combines inputs may rename fields, and a reject behind it has no other copy of them.
            // A backlog may outlast an edit that makes use of further fields.
            boolean usesAll = node instanceof Node.Step step
                    ? step.plan() instanceof Plan.Combining || step.isPooled()
                    : !(node instanceof Node.Write write) || write.sink().writesEveryField();
            for (Node.Link link : node.inputs()) {
                List<String> names = link.input().schema().names();
                for (int field = 0; field < names.size(); field++) {
                    if (usesAll
                            || link.input().uses(field)
                            || wantedFrom(node.name()).contains(names.get(field))) {
                        wantedFrom(link.from()).add(names.get(field));
                    }
                }
            }
        }
    }

    /** The fields that a source has to decode. */
    public BitSet of(Node.Read source) {
        BitSet used = new BitSet();
        List<String> names = source.schema().names();
        for (int field = 0; field < names.size(); field++) {
            used.set(field, wantedFrom(source.name()).contains(names.get(field)));
        }
        source.reading().verified().forEach(field -> used.set(field.index()));
        Timing timing = source.reading().timing();
        if (timing != null) {
            timing.field().ifPresent(used::set);
        }
        return used;
    }

    private Set<String> wantedFrom(String step) {
        return wanted.computeIfAbsent(step, name -> new HashSet<>());
    }
}
