package fogline.engine.step.keyed;

import fogline.api.data.Column;
import fogline.api.data.Type;

/** The last reported value of one field, for each key. */
sealed interface Baselines permits BooleanBaselines, NumberBaselines, EncodedBaselines {
    static Baselines of(Type type, double deadband) {
        return switch (type.kind()) {
            case BOOLEAN -> new BooleanBaselines();
            case LONG, DOUBLE -> new NumberBaselines(type, deadband);
            case TIMESTAMP -> new NumberBaselines(type, 0);
            case STRING, BYTES, JSON, ARRAY, NULL -> new EncodedBaselines(type);
        };
    }

    /**
     * Takes readings in order, and gives the baseline that each one met.
     *
     * @param ids the key of each reading, all of them below {@code keyCount}
     * @param changed gets a flag set for each reading that is a change
     */
    Column update(Column readings, int[] ids, int keyCount, boolean[] changed);

    /** The baselines of the keys from {@code from} up to {@code to}, as a new column. */
    Column values(int from, int to);
}
