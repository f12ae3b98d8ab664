package fogline.api.option;

/** Something wrong with a flow: where, and whole sentences that say why and what to do. */
public record Mistake(Place place, String message) {
    @Override
    public String toString() {
        return place + ": " + message;
    }
}
