package fogline.api.data;

/** A named, typed part of a record. Its value may always be NULL. */
public record Field(String name, Type type) {
    @Override
    public String toString() {
        return name + ": " + type;
    }
}
