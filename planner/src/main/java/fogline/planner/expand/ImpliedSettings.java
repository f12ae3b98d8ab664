package fogline.planner.expand;

import fogline.api.option.Named;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.planner.split.CheckedFlow;
import fogline.planner.yaml.YamlText;
import java.util.List;

/** Makes settings that the user did not write. A mistake in one is shown at the step that it serves. */
final class ImpliedSettings {
    private final Scalar key;
    private final Place place;

    ImpliedSettings(CheckedFlow.Step step) {
        key = step.key();
        // One column on, so that the step's comments are not taken for theirs.
        place = new Place(key.place().file(), key.place().line(), key.place().column() + 1, 1);
    }

    Scalar text(String text) {
        return new Scalar(
                text, YamlText.escaped(text), !key.withText(text).isNull() && key.plain(), key.folder(), place);
    }

    Named<Setting> entry(String name, Setting value) {
        return new Named<>(text(name), value);
    }

    Setting list(List<String> texts) {
        return new Setting.Sequence(texts.stream().<Setting>map(this::text).toList(), place);
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    final Setting map(Named<Setting>... entries) {
        return new Setting.Mapping(List.of(entries), key.place());
    }
}
