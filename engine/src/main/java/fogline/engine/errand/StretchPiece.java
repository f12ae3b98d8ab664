package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.io.Piece;
import fogline.engine.endpoint.Rejects;
import fogline.engine.runtime.Handover;
import java.util.List;
import java.util.function.Supplier;

/** The outcome of a stretch, as a piece of its source. It gives rows and rejects their true lines. */
final class StretchPiece implements Piece {
    private final Outcome outcome;
    private final Place place;
    private final Supplier<byte[]> position;
    private final Ledger ledger;

    /**
     * Where a stretch lies.
     *
     * @param file as {@link Wire#enrol} gave it
     * @param linesBefore how many the file has before it
     */
    record Place(int file, String name, long linesBefore) {}

    /** What all pieces of a source share. */
    record Ledger(List<String> steps, Wire wire, RouteCounts counts) {}

    StretchPiece(Outcome outcome, Place place, Supplier<byte[]> position, Ledger ledger) {
        this.outcome = outcome;
        this.place = place;
        this.position = position;
        this.ledger = ledger;
    }

    @Override
    public long bytesHeld() {
        return outcome.bytesHeld();
    }

    @Override
    public byte[] position() {
        return position.get();
    }

    @Override
    public void decode(Decoded into) {
        Handover run = (Handover) into;
        run.count(ledger.counts().add(outcome));
        BatchBuilder rejects = new BatchBuilder(Rejects.SCHEMA);
        for (Outcome.Item item : outcome.items()) {
            if (item instanceof Outcome.Rows rows) {
                run.pass(traced(rows));
            } else if (item instanceof Outcome.Time time) {
                run.advance(time.watermark());
            } else if (item instanceof Outcome.Reject reject) {
                Rejects.add(
                        rejects,
                        ledger.steps().get(reject.step()),
                        reject.reason(),
                        inFile(reject.where()),
                        reject.record());
            }
        }
        run.setAside(rejects.build());
    }

    private Batch traced(Outcome.Rows rows) {
        Excerpt chunk = rows.chunk();
        if (chunk == null) {
            return rows.batch();
        }
        Excerpt inFile = new Excerpt(place.file(), chunk.offset(), chunk.length(), place.linesBefore() + chunk.line());
        return rows.batch().withOrigin(ledger.wire().origin(inFile, rows.marks()));
    }

    private String inFile(String where) {
        String file = place.name() + ":";
        return where.startsWith(file)
                ? file + (place.linesBefore() + Long.parseLong(where.substring(file.length())))
                : where;
    }
}
