package fogline.engine.heap;

/** Why a run was ended for lack of memory, in words for the user. */
public final class OutOfHeap extends RuntimeException {
    private final boolean bystander;

    private OutOfHeap(String message, boolean bystander) {
        super(message, null, false, false);
        this.bystander = bystander;
    }

    /** For the step that holds the most. */
    static OutOfHeap ofState(long held, long limit, String advice, boolean resumable) {
        return new OutOfHeap(
                "out of memory. It holds about " + mebibytes(held) + ", more than any other step, and " + limit(limit)
                        + ".\n" + advice + "\nOr allow " + more(limit, resumable),
                false);
    }

    /** For a step whose need was sudden, so that it has left nothing to weigh. */
    static OutOfHeap ofWork(long limit, String advice, boolean resumable) {
        return new OutOfHeap(
                "out of memory. It needs more than is left, and " + limit(limit) + ".\n" + advice + "\nOr allow "
                        + more(limit, resumable),
                false);
    }

    static OutOfHeap ofBystander(String step) {
        return new OutOfHeap("out of memory, which the step \"" + step + "\" of another flow has taken", true);
    }

    /** For when no step's state is the cause. */
    public static String unexplained() {
        long limit = Runtime.getRuntime().maxMemory();
        return "out of memory: " + limit(limit) + ". Allow " + more(limit, false);
    }

    /** Whether another flow is at fault, and has been ended, so that this one may start again. */
    public boolean isOfBystander() {
        return bystander;
    }

    private static String limit(long bytes) {
        return "the heap's limit is " + mebibytes(bytes);
    }

    private static String more(long limit, boolean resumable) {
        long larger = 4 * Long.highestOneBit(limit >> 20);
        return "more memory, as with FOGLINE_JAVA_OPTS=-Xmx" + (larger < 1024 ? larger + "m" : larger / 1024 + "g")
                + (resumable ? ", and start the flow again. Its last checkpoint is intact." : ".");
    }

    private static String mebibytes(long bytes) {
        return Math.max(1, bytes >> 20) + " MiB";
    }
}
