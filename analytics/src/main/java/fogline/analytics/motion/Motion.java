package fogline.analytics.motion;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.state.Keys;
import fogline.engine.step.keyed.OutputFields;
import java.util.List;

/** The {@code motion} step. */
@AutoService(StepType.class)
public final class Motion implements StepType {
    private static final Option<Scalar> FRAME =
            Option.required("frame", Shapes.FIELD, "The `bytes` field that holds a JPEG or PNG picture.");
    private static final Option<List<Scalar>> BY =
            Keys.by("The fields that tell cameras apart. Without it, all frames are taken to be from one camera.");
    private static final Option<Long> THRESHOLD = Option.withDefault(
            "threshold",
            Quantities.COUNT.where(levels -> levels < BrightnessGrid.WHITE, "a threshold is from 1 to 254."),
            "12",
            "A cell has moved if its brightness, from 0 to 255, changes by more than this. Raise it for a very noisy camera.");
    private static final Option<Long> MAX_PIXELS = Option.withDefault(
            "max_pixels",
            Quantities.COUNT.where(pixels -> pixels <= 500_000_000, "a picture can have at most 500000000 pixels."),
            "40000000",
            "A picture that states a larger size is a reject, and is not decoded.");

    @Override
    public Declaration declaration() {
        return Declaration.of("motion", """
                        Adds `motion`, the share of a frame that has moved since its camera's last one, from 0 to 1. \
                        Sensor noise and a change of the whole scene's light do not count. It is 0 for a camera's first \
                        frame and for the first of another size, and NULL for no frame. A picture that cannot be decoded \
                        is a reject.""")
                .withExample("motion: {frame: payload, by: [camera]}")
                .takes(FRAME, BY, THRESHOLD, MAX_PIXELS);
    }

    @Override
    public List<Option<?>> adjustable() {
        return List.of(THRESHOLD, MAX_PIXELS);
    }

    @Override
    public Purity purity() {
        return Purity.RECORDS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.ALL_FIELDS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Input input = context.input();
        Keys keys = Keys.of(options, input);
        FieldRef frame = input.field(options.get(FRAME));
        if (!frame.type().equals(Type.BYTES) && !frame.type().equals(Type.NULL)) {
            context.mistakes()
                    .add(
                            options.place(FRAME),
                            "a frame must be bytes, and \"" + frame.name() + "\" is a " + frame.type()
                                    + ". Read it with the format mjpeg or bytes, or declare Base64 text as bytes.");
        }
        Schema schema = new OutputFields(input.schema().fields(), options, context)
                .add("motion", Type.DOUBLE)
                .schema();
        Pictures pictures = new Pictures(options.get(MAX_PIXELS));
        Difference difference = new Difference(options.get(THRESHOLD).intValue());
        return new Plan.Stateful(
                schema, keys.refs(), () -> new MotionDetector(schema, keys, frame, pictures, difference));
    }
}
