package fogline.api.step;

/** The part of a step that takes more memory as input comes. When the heap runs short, the host weighs all that it refers to. */
public interface Holder {
    /** Whole sentences for the user of a run that it has ended: what it keeps, and which edit of the flow would lessen that. */
    default String howToHoldLess() {
        return "It remembers every key for good, so give it fewer: check that \"by\" has no field that is new in each record.";
    }
}
