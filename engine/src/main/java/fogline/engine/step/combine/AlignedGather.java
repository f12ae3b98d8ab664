package fogline.engine.step.combine;

import fogline.api.step.Input;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;

/** The work of {@link Gather} on finite input with {@code within}, which takes records in order of time. */
final class AlignedGather extends AlignedJunction {
    private final Gather.Terms terms;
    private final OpenSets sets;

    AlignedGather(Gather.Terms terms, Scratch scratch) {
        super(new Aligner(terms.inputs().stream().map(Input::schema).toList(), scratch));
        this.terms = terms;
        this.sets = new OpenSets(terms);
    }

    @Override
    public long advance(int input, long watermark, Output output) {
        long lowest = aligner.advance(input, watermark);
        aligner.takeReady(portion -> add(new Interleaving(portion), output));
        sets.expire(lowest, output);
        return lowest;
    }

    @Override
    public String howToHoldLess() {
        return Gather.HOW_TO_HOLD_LESS;
    }

    @Override
    public void save(StateWriter writer) {
        for (int input = 0; input < terms.inputs().size(); input++) {
            aligner.save(input, writer, terms.keys().get(input).positions());
        }
        sets.save(writer);
    }

    @Override
    public void restore(SavedState state) {
        aligner.restore(state);
        sets.restore(state);
    }

    private void add(Interleaving records, Output output) {
        while (records.step()) {
            sets.expire(records.batch().times()[records.row()], output);
            sets.add(records.input(), records.batch(), records.row(), output);
        }
        sets.flush(output);
    }
}
