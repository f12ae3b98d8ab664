package fogline.engine.step.window;

import fogline.api.data.Column;
import fogline.api.data.Type;
import fogline.engine.state.KeyTable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Gives each key a small number, which it keeps for as long as it is in use. */
final class KeyNumbers {
    // Fewer idle keys than this are not worth a sweep.
    private static final int TOLERATED = 256;

    private final KeyTable table;
    private final Numbering numbering = new Numbering();
    // The table changes its ids when it forgets keys, so they are translated.
    private int[] numberOfId = {};
    private int[] idOfNumber = {};
    // How many keys may have fallen idle since the last sweep: new ones, and those whose windows closed.
    private long suspects;

    KeyNumbers(List<Type> types) {
        table = KeyTable.of(types);
    }

    /** Every number is below this. */
    int capacity() {
        return idOfNumber.length;
    }

    /** The number of each row's key. */
    int[] add(Column[] keys, int rows) {
        int known = table.size();
        int[] found = table.add(keys, rows);
        numberFrom(known);
        suspects += table.size() - known;
        for (int row = 0; row < rows; row++) {
            found[row] = numberOfId[found[row]];
        }
        return found;
    }

    /** The keys that have these numbers. */
    List<Column> columns(int[] numbers) {
        int[] ids = new int[numbers.length];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = idOfNumber[numbers[i]];
        }
        return Arrays.asList(table.columns(ids, ids.length));
    }

    /** Notes that this many windows have closed, each of which may have been its key's last. */
    void noteClosed(int windows) {
        suspects += windows;
    }

    /** Forgets the keys that are not in use, once they are likely to be the greater part. */
    void sweep(IntPredicate inUse) {
        if (table.size() <= TOLERATED || suspects < table.size() / 2) {
            return;
        }
        suspects = 0;
        int used = 0;
        for (int id = 0; id < table.size(); id++) {
            used += inUse.test(numberOfId[id]) ? 1 : 0;
        }
        if (used <= table.size() / 2) {
            retain(new int[used], inUse);
        }
    }

    private void retain(int[] kept, IntPredicate inUse) {
        int count = 0;
        for (int id = 0; id < table.size(); id++) {
            int number = numberOfId[id];
            if (inUse.test(number)) {
                pair(count, number);
                kept[count++] = id;
            } else {
                numbering.giveBack(number);
            }
        }
        table.retain(kept, count);
    }

    private void numberFrom(int firstId) {
        for (int id = firstId; id < table.size(); id++) {
            int number = numbering.take();
            if (number == capacity()) {
                numberOfId = Arrays.copyOf(numberOfId, Numbering.roomFor(number));
                idOfNumber = Arrays.copyOf(idOfNumber, numberOfId.length);
            }
            pair(id, number);
        }
    }

    private void pair(int id, int number) {
        numberOfId[id] = number;
        idOfNumber[number] = id;
    }
}
