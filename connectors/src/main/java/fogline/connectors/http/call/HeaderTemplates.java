package fogline.connectors.http.call;

import fogline.api.data.Batch;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.step.Input;
import fogline.api.task.TaskFailure;
import fogline.connectors.http.client.Target;
import fogline.engine.endpoint.FieldTemplate;
import fogline.engine.endpoint.Placeholders;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The user's headers of a {@code call}, credentials among them. */
final class HeaderTemplates {
    private final Map<String, String> fixed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, FieldTemplate> filled = new LinkedHashMap<>();

    HeaderTemplates(Target target, List<Named<Scalar>> written, Input input) {
        fixed.putAll(target.headers());
        for (Named<Scalar> header : written) {
            fixed.remove(header.name());
            FieldTemplate template = Placeholders.of(header.value(), input);
            template.literal()
                    .ifPresentOrElse(
                            text -> fixed.put(header.name(), text.strip()), () -> filled.put(header.name(), template));
        }
    }

    /** Gives out a record's headers, but for those that hold a NULL. */
    void fill(Batch record, BiConsumer<String, String> request) throws TaskFailure {
        fixed.forEach(request);
        for (Map.Entry<String, FieldTemplate> header : filled.entrySet()) {
            if (header.getValue().fields().stream()
                    .anyMatch(field -> field.in(record).isNull(0))) {
                continue;
            }
            String value = header.getValue().fill(record, 0, text -> text);
            if (!Target.HEADER_VALUE.matcher(value).matches()) {
                throw TaskFailure.permanent("the header \"" + header.getKey() + "\" must be one line of ASCII text");
            }
            request.accept(header.getKey(), value);
        }
    }
}
