package fogline.analytics.motion;

/** What there is to see in a record's frame. */
sealed interface Sight permits BrightnessGrid, Sight.Nothing, Sight.Unreadable {
    Sight NOTHING = new Nothing();

    /** There is no frame. */
    record Nothing() implements Sight {}

    /** The frame is a reject. */
    record Unreadable(String reason) implements Sight {}
}
