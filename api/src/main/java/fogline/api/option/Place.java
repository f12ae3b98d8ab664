package fogline.api.option;

/** A stretch of one line of a flow file. Lines and columns count from 1. */
public record Place(String file, int line, int column, int length) {
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
