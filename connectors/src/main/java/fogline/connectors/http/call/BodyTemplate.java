package fogline.connectors.http.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.engine.endpoint.FieldTemplate;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonObjects;
import fogline.engine.value.JsonValues;
import fogline.engine.value.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The body of a {@code call}. A record's values are escaped for the body's type, so they never change its structure. */
record BodyTemplate(String contentType, List<BodyTemplate.Part> parts) {
    private static final String JSON = "application/json";
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final Pattern STARTS_AS_JSON = Pattern.compile("\\s*(\\{\\s*[\"}]|\\[\\s*([\"{\\[\\]\\d-]|$))");
    private static final Pattern ESCAPE_OR_NO_QUOTE = Pattern.compile("\\\\.|[^\"]");

    /** Writes a stretch of the body. */
    interface Part {
        void write(Batch record, ByteSink body);
    }

    static BodyTemplate wholeRecord(Input input) {
        IntStream.range(0, input.schema().size()).forEach(input::field);
        JsonObjects objects = new JsonObjects(input.schema());
        return new BodyTemplate(JSON, List.of((record, body) -> objects.write(record, 0, body)));
    }

    /** The {@code stated} content type is the user's own, or empty. */
    static BodyTemplate of(Setting written, String stated, Input input) {
        String type = Names.fold(stated);
        boolean isForm = type.contains("x-www-form-urlencoded");
        if (!(written instanceof Scalar text)) {
            return isForm
                    ? form(Shapes.mapping(written), stated, input)
                    : new BodyTemplate(JSON, JsonBody.parts(written, input));
        }
        FieldTemplate template = JsonBody.template(text, input);
        Optional<FieldRef> alone = JsonBody.onlyField(template);
        if (alone.isPresent()) {
            return ofField(alone.get());
        } else if (type.contains("json")
                || (type.isEmpty()
                        && STARTS_AS_JSON.matcher(template.literals().get(0)).lookingAt())) {
            return new BodyTemplate(JSON, jsonText(template));
        }
        UnaryOperator<String> escape = isForm
                ? UrlTemplate::escape
                : type.contains("xml") || type.contains("html") ? BodyTemplate::asMarkup : value -> value;
        return new BodyTemplate(TEXT, List.of((record, body) -> body.put(template.fill(record, 0, escape))));
    }

    byte[] fill(Batch record) {
        ByteSink body = new ByteSink(128);
        parts.forEach(part -> part.write(record, body));
        return body.toArray();
    }

    static Part literal(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return (record, body) -> body.put(bytes);
    }

    private static BodyTemplate ofField(FieldRef field) {
        Type.Kind kind = field.type().kind();
        if (kind != Type.Kind.STRING && kind != Type.Kind.BYTES) {
            return new BodyTemplate(JSON, List.of(JsonBody.value(field)));
        }
        return new BodyTemplate(
                kind == Type.Kind.STRING ? TEXT : "application/octet-stream", List.of((record, body) -> {
                    if (field.in(record) instanceof BytesColumn bytes) {
                        body.put(bytes.bytes(), bytes.start(0), bytes.end(0));
                    }
                }));
    }

    private static BodyTemplate form(Setting.Mapping written, String type, Input input) {
        List<Part> parts = new ArrayList<>();
        for (Named<Setting> entry : written.entries()) {
            parts.add(literal((parts.isEmpty() ? "" : "&") + UrlTemplate.escape(entry.name()) + "="));
            FieldTemplate value = JsonBody.template(Shapes.SCALAR.read(entry.value()), input);
            parts.add((record, body) -> body.put(UrlTemplate.escape(value.fill(record, 0, text -> text))));
        }
        return new BodyTemplate(type, parts);
    }

    /** JSON that is written as text. A field between quotes is part of that string, and any other is a whole value. */
    private static List<Part> jsonText(FieldTemplate template) {
        List<Part> parts = new ArrayList<>(List.of(literal(template.literals().get(0))));
        int quotes = 0;
        for (int i = 0; i < template.fields().size(); i++) {
            quotes += ESCAPE_OR_NO_QUOTE
                    .matcher(template.literals().get(i))
                    .replaceAll("")
                    .length();
            FieldRef field = template.fields().get(i);
            parts.add(
                    quotes % 2 == 0
                            ? JsonBody.value(field)
                            : (record, body) -> {
                                ByteSink string = new ByteSink(32);
                                Column column = field.in(record);
                                JsonValues.writeString(
                                        column.isNull(0) ? "null" : ValueText.of(field.type(), column, 0), string);
                                body.put(string.bytes(), 1, string.size() - 1);
                            });
            parts.add(literal(template.literals().get(i + 1)));
        }
        return parts;
    }

    private static String asMarkup(String value) {
        return value.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}
