package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.engine.state.BatchCodec;
import fogline.engine.state.PackedInput;
import fogline.engine.state.PackedOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the node with a backlog asks of another's pool.
 *
 * @param halted whether no further record may start
 * @param forNews whether the reply is to wait for {@link PoolNews}
 */
record PoolOrder(List<Rows> portions, boolean halted, boolean forNews) implements Message {
    /** One portion. */
    record Rows(int number, Batch records, List<String> ids) {
        static Rows of(int number, Portion portion) {
            return new Rows(
                    number,
                    portion.records(),
                    IntStream.range(0, portion.size()).mapToObj(portion::id).toList());
        }
    }

    static PoolOrder read(PackedInput in) throws IOException {
        List<Rows> portions = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int number = in.readInt();
            Batch records = BatchCodec.read(in);
            List<String> ids = new ArrayList<>();
            while (ids.size() < records.size()) {
                ids.add(in.readText());
            }
            portions.add(new Rows(number, records, ids));
        }
        return new PoolOrder(portions, in.readBoolean(), in.readBoolean());
    }

    @Override
    public void write(PackedOutput out) throws IOException {
        out.writeInt(portions.size());
        for (Rows portion : portions) {
            out.writeInt(portion.number());
            BatchCodec.write(portion.records(), out);
            for (String id : portion.ids()) {
                out.writeText(id);
            }
        }
        out.writeBoolean(halted);
        out.writeBoolean(forNews);
    }
}
