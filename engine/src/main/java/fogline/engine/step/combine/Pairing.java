package fogline.engine.step.combine;

import static fogline.engine.step.combine.NewestRows.LEFT;
import static fogline.engine.step.combine.NewestRows.RIGHT;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.ColumnBuilder;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Joins two streams that come in order of time. Each record meets the recent ones of the other side. */
final class Pairing {
    private static final String LEFT_TABLE = "left";
    private static final String RIGHT_TABLE = "right";

    private final Join.Terms terms;
    private final BatchBuilder joined;
    private final RecentRows left;
    private final RecentRows right;
    private final NewestRows newest;
    private final LongArrayList matches = new LongArrayList();

    Pairing(Join.Terms terms) {
        this.terms = terms;
        this.joined = new BatchBuilder(terms.schema());
        this.left = new RecentRows(terms.inputs().get(LEFT));
        this.right = new RecentRows(terms.inputs().get(RIGHT));
        this.newest = new NewestRows(terms.keys().get(LEFT).types());
    }

    /** Takes the next records of both sides, the left first where times are equal. Call {@link #advance} after. */
    void add(Batch lefts, Batch rights, Output output) {
        int[] leftKeys = keysOf(LEFT, lefts);
        int[] rightKeys = keysOf(RIGHT, rights);
        int nextLeft = 0;
        int nextRight = 0;
        while (nextLeft < leftKeys.length || nextRight < rightKeys.length) {
            long leftTime = nextLeft < leftKeys.length ? lefts.times()[nextLeft] : Watermarks.END;
            long rightTime = nextRight < rightKeys.length ? rights.times()[nextRight] : Watermarks.END;
            dropOutOfReach(Math.min(leftTime, rightTime), output);
            if (leftTime <= rightTime) {
                meet(LEFT, lefts, nextLeft, leftKeys[nextLeft], output);
                nextLeft++;
            } else {
                meet(RIGHT, rights, nextRight, rightKeys[nextRight], output);
                nextRight++;
            }
        }
        newest.sweep(left, right);
    }

    /** Learns that no record before this time is to come, and outputs all that is complete. */
    void advance(long watermark, Output output) {
        dropOutOfReach(watermark, output);
        newest.sweep(left, right);
        output.emit(joined.build());
    }

    void save(StateWriter writer) {
        left.save(writer, LEFT_TABLE, terms.keys().get(LEFT).positions());
        right.save(writer, RIGHT_TABLE, terms.keys().get(RIGHT).positions());
    }

    /** Whether time alone may still bring a record out. */
    boolean owesRecords() {
        return terms.keepsLeft() && left.size() > 0;
    }

    void restore(SavedState state) {
        restore(LEFT, state.rows(LEFT_TABLE));
        restore(RIGHT, state.rows(RIGHT_TABLE));
    }

    /** The rows are sorted first, since those of several operators may come together. */
    private void restore(int side, Iterable<Batch> saved) {
        SortedRuns runs = new SortedRuns();
        saved.forEach(batch -> runs.add(new SortedRun(batch)));
        runs.drain(batch -> {
            int[] keys = keysOf(side, batch);
            boolean[] matched = rowsOf(side).matchedIn(batch);
            for (int row = 0; row < keys.length; row++) {
                long number = hold(side, batch, row, keys[row]);
                if (matched[row]) {
                    rowsOf(side).markMatched(number);
                }
            }
        });
    }

    private RecentRows rowsOf(int side) {
        return side == LEFT ? left : right;
    }

    private int[] keysOf(int side, Batch batch) {
        return newest.ids(terms.keys().get(side).in(batch), batch.size());
    }

    private long hold(int side, Batch batch, int row, int key) {
        long number = rowsOf(side).add(batch, row, batch.times()[row], newest.get(key, side));
        newest.set(key, side, number);
        return number;
    }

    /** Pairs a row with those of its key on the other side, oldest first. */
    private void meet(int side, Batch batch, int row, int key, Output output) {
        long number = hold(side, batch, row, key);
        int otherSide = side == LEFT ? RIGHT : LEFT;
        RecentRows others = rowsOf(otherSide);
        for (long match = newest.get(key, otherSide); match >= others.oldest(); match = others.earlier(match)) {
            matches.push(match);
        }
        while (!matches.isEmpty()) {
            long match = matches.popLong();
            addRow(side == LEFT ? number : match, side == LEFT ? match : number, output);
        }
    }

    private void dropOutOfReach(long time, Output output) {
        long reach = Watermarks.plus(time, -terms.within());
        while (left.oldestTime() < reach) {
            if (terms.keepsLeft() && !left.isMatched(left.oldest())) {
                addRow(left.oldest(), RecentRows.NONE, output);
            }
            left.dropOldest();
        }
        while (right.oldestTime() < reach) {
            right.dropOldest();
        }
    }

    /** Outputs a pair, or for {@link RecentRows#NONE} the left row alone. */
    private void addRow(long leftRow, long rightRow, Output output) {
        int field = 0;
        for (; field < terms.inputs().get(LEFT).size(); field++) {
            left.copy(leftRow, field, joined.column(field));
        }
        for (int rightField : terms.rightFields()) {
            ColumnBuilder column = joined.column(field++);
            if (rightRow == RecentRows.NONE) {
                column.addNull();
            } else {
                right.copy(rightRow, rightField, column);
            }
        }
        left.passRuns(leftRow, joined);
        if (rightRow != RecentRows.NONE) {
            right.passRuns(rightRow, joined);
        }
        joined.endRow(left.time(leftRow));
        left.markMatched(leftRow);
        if (joined.size() == Batch.PREFERRED_ROWS) {
            output.emit(joined.build());
        }
    }
}
