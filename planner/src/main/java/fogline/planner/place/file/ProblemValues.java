package fogline.planner.place.file;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Named;
import fogline.api.option.Place;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.text.TextFile;
import fogline.planner.text.JsonSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The values of problems and placements. A key that nobody asks for is ignored. */
final class ProblemValues {
    private static final int MOST_MEBIBYTES = 32;
    private static final double LARGEST = 1e15;

    private ProblemValues() {}

    /** @param kind what the file holds, such as "a problem" */
    static Setting read(Path file, String kind) throws IOException {
        String text = TextFile.read(file, kind, MOST_MEBIBYTES);
        if (text.isBlank()) {
            throw new FlowException(
                    new Place(file.toString(), 1, 1, 1), "the file is empty. Expected " + kind + ", as JSON.");
        }
        return JsonSettings.read(file, text, Set.of());
    }

    /** @param owner what the object is, as the subject of a sentence */
    static Setting get(Setting object, String owner, String key) {
        if (!(object instanceof Setting.Mapping mapping)) {
            throw object.mistake(owner + " must be an object, such as {\"" + key + "\": ...}.");
        }
        return mapping.find(key).orElseThrow(() -> {
            List<String> keys = mapping.entries().stream().map(Named::name).toList();
            return mapping.mistake(owner + " needs \"" + key + "\"."
                    + Names.nearest(key, keys)
                            .map(slip -> " Is \"" + slip + "\" meant for it?")
                            .orElse(""));
        });
    }

    static List<Setting> list(Setting value, String what) {
        if (value instanceof Setting.Sequence list) {
            return list.items();
        }
        throw value.mistake(what + " must be a list, in square brackets.");
    }

    static List<Named<Setting>> entries(Setting value, String what) {
        if (value instanceof Setting.Mapping mapping) {
            return mapping.entries();
        }
        throw value.mistake(what + " must be an object, in curly brackets.");
    }

    static String name(Setting value) {
        if (value instanceof Scalar scalar && !scalar.isNull() && !scalar.text().isBlank()) {
            return scalar.text();
        }
        throw value.mistake("expected a name here, such as \"gate\".");
    }

    static double amount(Setting value, String what) {
        if (!(value instanceof Scalar scalar)) {
            throw value.mistake(what + " must be a number.");
        }
        double amount = Quantities.decimal(scalar);
        if (amount < 0 || amount > LARGEST) {
            throw value.mistake(what + " must be from 0 to 1e15, and is " + scalar.text() + ".");
        }
        return amount;
    }
}
