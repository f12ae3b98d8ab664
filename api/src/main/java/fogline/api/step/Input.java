package fogline.api.step;

import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.data.Type;
import fogline.api.option.Mistakes;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import java.util.BitSet;
import java.util.List;

/**
 * A stream that a step reads, as seen while planning.
 *
 * <p>It notes which fields the step looks up. A field that no step looks up, and that reaches no sink under its own
 * name, is never decoded, and arrives as a {@link fogline.api.data.NullColumn}.
 */
public final class Input {
    private final String reader;
    private final String name;
    private final Schema schema;
    private final boolean live;
    private final Mistakes mistakes;
    private final boolean rejects;
    private final BitSet used = new BitSet();

    /**
     * An input of the step {@code reader}.
     *
     * @param name what {@code from} calls it
     */
    public Input(String reader, String name, Schema schema, boolean live, Mistakes mistakes) {
        this(reader, name, schema, live, mistakes, false);
    }

    private Input(String reader, String name, Schema schema, boolean live, Mistakes mistakes, boolean rejects) {
        this.reader = reader;
        this.name = name;
        this.schema = schema;
        this.live = live;
        this.mistakes = mistakes;
        this.rejects = rejects;
    }

    /** The input of a flow's sink for rejects. */
    public static Input ofRejects(String name, Schema schema, Mistakes mistakes) {
        return new Input(name, name, schema, false, mistakes, true);
    }

    /** Whether its records tell of rejects, which a sink should add to those of earlier runs. */
    public boolean carriesRejects() {
        return rejects;
    }

    public String name() {
        return name;
    }

    public Schema schema() {
        return schema;
    }

    /** Whether it may never end. */
    public boolean isLive() {
        return live;
    }

    public Mistakes mistakes() {
        return mistakes;
    }

    public FieldRef field(Scalar written) {
        return field(written.text(), written.place());
    }

    /** Looks a field up. A missing one is reported, and gives a stand-in of {@link Type#NULL} so that checks go on. */
    public FieldRef field(String wanted, Place place) {
        int index = schema.indexOf(wanted);
        if (index >= 0) {
            return field(index);
        }
        mistakes.add(
                place,
                "step \"" + reader + "\" has no field \"" + wanted + "\". " + Names.hint(wanted, schema.names()));
        return new FieldRef(-1, new Field(wanted, Type.NULL));
    }

    public FieldRef field(int index) {
        used.set(index);
        return new FieldRef(index, schema.field(index));
    }

    public List<FieldRef> fields(List<Scalar> written) {
        return written.stream().map(this::field).toList();
    }

    /** The time axis, for a step that cannot work without one. Its absence is reported at {@code place}. */
    public TimeAxis time(Place place) {
        TimeAxis time = schema.time();
        if (time == null) {
            mistakes.add(
                    place,
                    "step \"" + reader + "\" needs event time, and \"" + name
                            + "\" has none. Add \"time: FIELD\" to the step that reads it.");
            return TimeAxis.TIMESTAMP;
        }
        return time;
    }

    /** Whether the step has looked this field up. */
    public boolean uses(int index) {
        return used.get(index);
    }
}
