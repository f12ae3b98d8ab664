package fogline.engine.step.combine;

import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;

/** The work of {@link Join}: it puts both inputs in one order of time, and gives them to a {@link Pairing}. */
final class IntervalJoin extends AlignedJunction {
    private final Join.Terms terms;
    private final Pairing pairing;

    IntervalJoin(Join.Terms terms, Scratch scratch) {
        super(new Aligner(terms.inputs(), scratch));
        this.terms = terms;
        this.pairing = new Pairing(terms);
    }

    @Override
    public long advance(int input, long watermark, Output output) {
        long lowest = aligner.advance(input, watermark);
        aligner.takeReady(sides -> pairing.add(sides.get(0), sides.get(1), output));
        pairing.advance(lowest, output);
        return Watermarks.plus(lowest, -terms.within());
    }

    @Override
    public boolean mayBeIdle() {
        return aligner.isEmpty() && !pairing.owesRecords();
    }

    @Override
    public String howToHoldLess() {
        return "It keeps each record until \"within\" has passed, so shorten that, or select fewer fields before it.";
    }

    @Override
    public void save(StateWriter writer) {
        for (int input = 0; input < 2; input++) {
            aligner.save(input, writer, terms.keys().get(input).positions());
        }
        pairing.save(writer);
    }

    @Override
    public void restore(SavedState state) {
        aligner.restore(state);
        pairing.restore(state);
    }
}
