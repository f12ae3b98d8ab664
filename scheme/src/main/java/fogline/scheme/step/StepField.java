package fogline.scheme.step;

import fogline.api.data.Type;
import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.meaning.Type.Family;

/**
 * A field of a stream step.
 *
 * @param declared its type in the scheme
 * @param isOptional whether an input has a value for records that lack it
 * @param isWritten whether it leaves with the record: an output, or an input that the scheme sets
 */
public record StepField(
        Role role,
        String name,
        fogline.scheme.meaning.Type declared,
        boolean isOptional,
        boolean isWritten,
        Place place) {
    /** What it is for. */
    public enum Role {
        INPUT,
        OUTPUT,
        KEPT
    }

    /** Its type in a flow. */
    public Type type() {
        return declared.isCollection() && role == Role.KEPT
                ? Type.arrayOf(single(declared.item().withBoxed(false)))
                : single(declared);
    }

    private Type single(fogline.scheme.meaning.Type type) {
        return switch (type.boxed() ? Family.OTHER : type.family()) {
            case BOOLEAN -> Type.BOOLEAN;
            case INT, LONG -> Type.LONG;
            case FLOAT, DOUBLE -> Type.DOUBLE;
            case STRING -> Type.STRING;
            default ->
                throw new FlowException(
                        place,
                        "\"" + name + "\" must be a boolean, int, long, float, double or String"
                                + (role == Role.KEPT ? ", or an array or a list of those." : "."));
        };
    }
}
