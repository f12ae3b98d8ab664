package fogline.engine.reference;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Declaration;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.Writing;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.FlowFile;
import fogline.engine.flow.WrittenStep;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The JSON Schema of a flow file. */
public final class FlowSchema {
    private FlowSchema() {}

    /** The schema, as maps, lists and strings. */
    public static Map<String, Object> of(Catalog catalog) {
        Map<String, Object> verbs = new TreeMap<>();
        for (Declaration verb : catalog.verbs()) {
            verbs.put(verb.name(), with(withAllOptions(verb, catalog).schema(), Map.of("description", verb.help())));
        }
        List<Object> oneVerb = verbs.keySet().stream()
                .<Object>map(verb -> Map.of("required", List.of(verb)))
                .toList();
        Map<String, Object> step = with(
                withProperties(WrittenStep.DECLARATION.schema(), verbs), Map.of("type", "object", "oneOf", oneVerb));
        Map<String, Object> flow = withProperties(
                FlowFile.DECLARATION.schema(),
                Map.of(
                        "steps", Map.of("type", "object", "minProperties", 1, "additionalProperties", step),
                        "rejects", Map.of("$ref", "#/properties/steps/additionalProperties/properties/write")));
        return with(flow, Map.of("$schema", "http://json-schema.org/draft-07/schema#", "title", "Fogline flow"));
    }

    /** A verb that takes a URI also has the options of every connector and format. */
    public static Declaration withAllOptions(Declaration verb, Catalog catalog) {
        Endpoints.Direction direction =
                verb.name().equals(Writing.DECLARATION.name()) ? Endpoints.Direction.WRITE : Endpoints.Direction.READ;
        boolean hasUri =
                verb.options().stream().anyMatch(option -> option.name().equals(Endpoints.URI.name()));
        return hasUri ? catalog.endpoints().withAllOptions(verb, direction) : verb;
    }

    private static Map<String, Object> withProperties(Map<String, Object> schema, Map<String, Object> more) {
        Map<Object, Object> properties = new HashMap<>((Map<?, ?>) requireNonNull(schema.get("properties")));
        properties.putAll(more);
        return with(schema, Map.of("properties", properties));
    }

    private static Map<String, Object> with(Map<String, Object> schema, Map<String, Object> more) {
        Map<String, Object> all = new HashMap<>(schema);
        all.putAll(more);
        return all;
    }
}
