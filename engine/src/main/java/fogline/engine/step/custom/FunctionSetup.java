package fogline.engine.step.custom;

import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.function.Setup;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Option;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Takes down what a function declares, and checks it against the flow. */
final class FunctionSetup implements Setup {
    private final UserClass code;
    private final Input input;
    private final Setting.Mapping written;
    private final Mistakes mistakes;
    private final List<Field> fields;
    private final Set<String> added = new HashSet<>();
    private final Map<String, Option<?>> asked = new LinkedHashMap<>();

    FunctionSetup(UserClass code, Input input, Setting options, Mistakes mistakes) {
        this.code = code;
        this.input = input;
        this.written = Shapes.mapping(options);
        this.mistakes = mistakes;
        this.fields = new ArrayList<>(input.schema().fields());
    }

    @Override
    public Schema input() {
        return input.schema();
    }

    @Override
    public void needs(String field, Type type) {
        Type found = input.field(field, code.name().place()).type();
        if (!found.equals(type) && !found.equals(Type.NULL) && !(found.isNumber() && type.equals(Type.DOUBLE))) {
            mistakes.add(
                    code.name().place(),
                    code + " needs \"" + field + "\" to be " + type + ", and it is " + found + ".");
        }
    }

    @Override
    public void adds(String field, Type type) {
        added.add(field);
        int earlier = fields.stream().map(Field::name).toList().indexOf(field);
        if (earlier < 0) {
            fields.add(new Field(field, type));
        } else {
            fields.set(earlier, new Field(field, type));
        }
    }

    @Override
    public <T> T option(Option<T> option) {
        return find(option)
                .orElseThrow(() ->
                        written.mistake(code + " needs \"" + option.name() + "\" in \"options\". " + option.help()));
    }

    @Override
    public <T> Optional<T> find(Option<T> option) {
        asked.put(option.name(), option);
        Setting alone = new Setting.Mapping(
                written.entries().stream()
                        .filter(entry -> entry.name().equals(option.name()))
                        .toList(),
                written.place());
        return Declaration.of(code.toString(), "")
                .takes(option)
                .read(alone, mistakes)
                .find(option);
    }

    /** Reports the options that it never asked for. */
    FieldPositions finish() {
        Declaration.of(code.toString(), "").takes(List.copyOf(asked.values())).read(written, mistakes);
        return new FieldPositions(input.schema(), input.schema().withFields(fields), added);
    }
}
