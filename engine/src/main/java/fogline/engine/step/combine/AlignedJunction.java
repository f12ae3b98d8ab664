package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.step.Junction;
import fogline.api.step.Output;

/** The work of a step that takes its inputs' records in one order of time. */
abstract class AlignedJunction implements Junction {
    final Aligner aligner;

    AlignedJunction(Aligner aligner) {
        this.aligner = aligner;
    }

    @Override
    public void process(int input, Batch batch, Output output) {
        aligner.add(input, aligner.onTime(input, batch, output));
    }

    @Override
    public boolean mayBeIdle() {
        return aligner.isEmpty();
    }

    @Override
    public final boolean needs(int input) {
        return aligner.needs(input);
    }

    @Override
    public final void close() {
        aligner.close();
    }
}
