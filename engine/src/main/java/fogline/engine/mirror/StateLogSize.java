package fogline.engine.mirror;

/** How much a {@link StateLog} holds from its last start on. */
final class StateLogSize {
    private long changes;
    private long bytes;

    /** The number of the next change. */
    long changes() {
        return changes;
    }

    long bytes() {
        return bytes;
    }

    void add(Change change) {
        changes = change.number() + 1;
        bytes = (change.kind() == Change.Kind.START ? 0 : bytes) + change.weight();
    }
}
