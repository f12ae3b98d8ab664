package fogline.engine.errand;

import fogline.api.io.Piece;
import fogline.api.io.Source;
import fogline.engine.file.Cutter;
import fogline.engine.file.DividedFile;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Files that all nodes read. Only here, in the order of the input, are lines and watermarks known for certain. */
final class SpreadSource implements Source {
    private final ReadAhead ahead;
    private final StretchDesk desk;
    private final StretchPiece.Ledger ledger;
    private final ArrayDeque<Piece> ready = new ArrayDeque<>();
    private long watermark;
    private @Nullable DividedFile file;
    private int fileNumber;

    /** @param watermark the one that the route's steps have had already */
    SpreadSource(Cutter cutter, StretchDesk desk, StretchPiece.Ledger ledger, long watermark) {
        this.ahead = new ReadAhead(cutter, desk);
        this.desk = desk;
        this.ledger = ledger;
        this.watermark = watermark;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        while (ready.isEmpty()) {
            ReadAhead.Done done = ahead.next(watermark);
            if (done == null) {
                return null;
            }
            ledger.counts().addTime(done.report().nanos());
            for (int i = 0; i < done.cuts().size(); i++) {
                accept(done.cuts().get(i), done.report().outcomes().get(i));
            }
        }
        return ready.removeFirst();
    }

    @Override
    public void close() {
        ahead.close();
    }

    private void accept(Cutter.Cut cut, Outcome guessed) throws IOException {
        // Records were folded that a stretch before has made late, and each of them is a reject of its own.
        Outcome outcome = guessed.panesLastUntil() < watermark
                ? desk.read(List.of(cut.stretch()), watermark).outcomes().get(0)
                : guessed;
        watermark = outcome.watermarkAfter(watermark);
        if (cut.file() != file) {
            file = cut.file();
            fileNumber = ledger.wire().enrol(cut.file());
        }
        StretchPiece.Place place = new StretchPiece.Place(
                fileNumber, cut.stretch().name(), cut.file().line() - 1);
        Supplier<byte[]> position = cut.file().pass(cut.stretch(), outcome.reached());
        if (position != null) {
            ready.add(new StretchPiece(outcome, place, position, ledger));
        }
    }
}
