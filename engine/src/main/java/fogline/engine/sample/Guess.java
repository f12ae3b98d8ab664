package fogline.engine.sample;

import fogline.api.data.Type;
import java.util.List;
import java.util.stream.Stream;

/**
 * What some values seem to be.
 *
 * @param options the field's options, each as {@code name: value}
 * @param notes what the user should check
 * @param present how many of the values are not NULL
 */
record Guess(Type type, List<String> options, List<String> notes, int present) {
    static Guess of(Type type, int present) {
        return new Guess(type, List.of(), List.of(), present);
    }

    Guess withOption(String option) {
        return new Guess(
                type, Stream.concat(options.stream(), Stream.of(option)).toList(), notes, present);
    }

    Guess withNote(String note) {
        return new Guess(
                type, options, Stream.concat(notes.stream(), Stream.of(note)).toList(), present);
    }

    /** Whether it is text only until the user has answered its notes. */
    boolean isUndecided() {
        return type.equals(Type.STRING) && present > 0 && !notes.isEmpty();
    }

    Guess inArray() {
        return new Guess(Type.arrayOf(type), options, notes, present);
    }

    /** The same, with a note on the values that cannot be read this way. */
    Guess despite(List<String> misfits) {
        return misfits.isEmpty()
                ? this
                : new Guess(type, options, notes, present + misfits.size())
                        .withNote("Not a " + type + ", and so a reject: " + Yaml.excerpt(misfits.get(0))
                                + (misfits.size() > 1 ? " and " + (misfits.size() - 1) + " more." : "."));
    }

    /** Whether so few of the values are misfits that they are more likely slips than a sign of another type. */
    static boolean tolerates(int misfits, int values) {
        return misfits <= (values < 10 ? 0 : 1 + values / 50);
    }
}
