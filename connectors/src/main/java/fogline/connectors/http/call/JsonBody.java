package fogline.connectors.http.call;

import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.connectors.http.call.BodyTemplate.Part;
import fogline.engine.endpoint.FieldTemplate;
import fogline.engine.endpoint.Placeholders;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns a body that is written as a YAML map or list into parts that write JSON. */
final class JsonBody {
    private static final Pattern NUMBER_OR_FLAG =
            Pattern.compile("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

    private JsonBody() {}

    static List<Part> parts(Setting written, Input input) {
        List<Part> parts = new ArrayList<>();
        if (written instanceof Setting.Mapping map) {
            for (Named<Setting> entry : map.entries()) {
                if (entry.value() instanceof Scalar value
                        && value.plain()
                        && value.written().isEmpty()) {
                    throw entry.key()
                            .mistake("a value is missing here. For a field's value, add quotes: \"{"
                                    + entry.key().written() + "}\".");
                }
                ByteSink key = new ByteSink(32);
                JsonValues.writeString(entry.name(), key);
                parts.add(BodyTemplate.literal((parts.isEmpty() ? "{" : ",") + key + ":"));
                parts.addAll(parts(entry.value(), input));
            }
            parts.add(BodyTemplate.literal(parts.isEmpty() ? "{}" : "}"));
        } else if (written instanceof Setting.Sequence list) {
            for (Setting item : list.items()) {
                parts.add(BodyTemplate.literal(parts.isEmpty() ? "[" : ","));
                parts.addAll(parts(item, input));
            }
            parts.add(BodyTemplate.literal(parts.isEmpty() ? "[]" : "]"));
        } else {
            parts.add(scalar((Scalar) written, input));
        }
        return parts;
    }

    /** A field's name without quotes stands for the field, as it does in an expression. */
    static FieldTemplate template(Scalar written, Input input) {
        int named =
                written.plain() && written.given().isEmpty() ? input.schema().indexOf(written.text()) : -1;
        return named < 0
                ? Placeholders.of(written, input)
                : new FieldTemplate(List.of("", ""), List.of(input.field(named)));
    }

    static Optional<FieldRef> onlyField(FieldTemplate template) {
        return template.literals().equals(List.of("", ""))
                ? Optional.of(template.fields().get(0))
                : Optional.empty();
    }

    static Part value(FieldRef field) {
        return (record, body) -> JsonValues.write(field.type(), field.in(record), 0, body);
    }

    private static Part scalar(Scalar written, Input input) {
        if (written.isNull()) {
            return BodyTemplate.literal("null");
        } else if (written.plain() && NUMBER_OR_FLAG.matcher(written.text()).matches()) {
            return BodyTemplate.literal(written.text());
        }
        FieldTemplate template = template(written, input);
        return onlyField(template)
                .map(JsonBody::value)
                .orElse((record, body) -> JsonValues.writeString(template.fill(record, 0, text -> text), body));
    }
}
