package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import java.util.Collections;

/** Outputs the records of all inputs in order of time. */
final class AlignedMerge extends AlignedJunction {
    private final Union union;

    AlignedMerge(Union union, Scratch scratch) {
        super(new Aligner(Collections.nCopies(union.positions().size(), union.schema()), scratch));
        this.union = union;
    }

    @Override
    public void process(int input, Batch batch, Output output) {
        aligner.add(input, union.widen(input, aligner.onTime(input, batch, output)));
    }

    @Override
    public long advance(int input, long watermark, Output output) {
        long lowest = aligner.advance(input, watermark);
        BatchBuilder rows = new BatchBuilder(union.schema());
        aligner.takeReady(portion -> {
            if (portion.size() == 1) {
                output.emit(portion.get(0));
                return;
            }
            for (Interleaving records = new Interleaving(portion); records.step(); ) {
                rows.addRow(records.batch(), records.row());
                if (rows.size() == Batch.PREFERRED_ROWS) {
                    output.emit(rows.build());
                }
            }
        });
        output.emit(rows.build());
        return lowest;
    }

    @Override
    public String howToHoldLess() {
        return Merge.HOW_TO_HOLD_LESS;
    }

    @Override
    public void save(StateWriter writer) {
        for (int input = 0; input < union.positions().size(); input++) {
            aligner.save(input, writer);
        }
    }

    @Override
    public void restore(SavedState state) {
        aligner.restore(state);
    }
}
