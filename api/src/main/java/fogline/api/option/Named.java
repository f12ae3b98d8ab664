package fogline.api.option;

/** An entry of a map in a flow file. */
public record Named<T>(Scalar key, T value) {
    public String name() {
        return key.text();
    }
}
