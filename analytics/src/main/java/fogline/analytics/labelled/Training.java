package fogline.analytics.labelled;

import fogline.analytics.learning.Example;
import fogline.analytics.learning.Learner;
import fogline.analytics.model.TextModel;
import fogline.analytics.text.Lexicon;
import fogline.engine.text.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Labelled files, read and checked, from which a model is learnt and measured. Whatever it throws has a message for the user. */
public final class Training {

    private static final int FEWEST_FOR_FIRM_FIGURES = 100;

    private final Reading reading;
    private final HeapBudget budget = new HeapBudget(Runtime.getRuntime().maxMemory());
    private final UnusableRows unusable;
    private final List<FileRead> files = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Labels labels;
    private final List<Example> examples;

    /**
     * What training gives.
     *
     * @param model learnt from all rows of the training files
     * @param confusion empty if nothing was held out
     */
    public record Result(TextModel model, Optional<Confusion> confusion) {}

    /** Reads the files, and notes the rows that are left out in {@code unusable}. */
    public Training(List<Path> paths, Reading reading, UnusableRows unusable) throws IOException {
        this.reading = reading;
        this.unusable = unusable;
        LabelledRows rows = new LabelledRows(reading, budget, unusable);
        for (Path path : paths) {
            files.add(rows.read(path));
        }
        labels = rows.labels();
        checkLabels();
        rows.leaveOutRareLabels();
        examples = rows.examples(labels);
    }

    /** Measures one model on a share of the rows that it has not seen, and then learns another from all rows. */
    public Result holdingOut(double share, long seed, Lexicon lexicon) throws IOException {
        Optional<Confusion> confusion = share == 0 ? Optional.empty() : Optional.of(trial(share, seed, lexicon));
        return new Result(Learner.learn(examples, lexicon), confusion);
    }

    /** Learns from all rows, and measures on those of another file. */
    public Result testedOn(Path file, Lexicon lexicon) throws IOException {
        LabelledRows rows = new LabelledRows(reading, budget, unusable);
        files.add(rows.read(file));
        List<Example> tests = rows.examples(labels);
        List<Example> unseen = Split.given(examples, tests).heldOut();
        List<Labels.Label> unknown = rows.labels().all().stream()
                .filter(label -> !labels.has(label.name()))
                .toList();
        if (unknown.size() == rows.labels().all().size()) {
            throw new IOException(
                    "--test: " + file + " has no row with a label of the training rows: " + listed(labels.all()) + ".");
        } else if (unseen.isEmpty()) {
            throw new IOException(
                    "--test: every text of " + file + " is among the training rows, so it can measure nothing.");
        } else if (unseen.size() < tests.size()) {
            warnings.add("rows of " + file + " that are not measured, since their texts are among the training rows: "
                    + (tests.size() - unseen.size()) + ".");
        }
        unknown.forEach(label -> warnings.add(
                label.firstPlaces().get(0) + ": the model does not have the label \"" + label.name() + "\"."));
        TextModel model = Learner.learn(examples, lexicon);
        return new Result(model, Optional.of(measure(model, unseen)));
    }

    /** The training files, and then any test file. */
    public List<FileRead> files() {
        return List.copyOf(files);
    }

    /** How many the training files have that can be used. */
    public int rows() {
        return examples.size();
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    private Confusion trial(double share, long seed, Lexicon lexicon) throws IOException {
        Split split = Split.stratified(examples, share, seed);
        if (split.heldOut().isEmpty()) {
            throw new IOException(
                    "no row can be held out, since the same few texts repeat. Add other texts, or give --holdout 0.");
        }
        return measure(Learner.learn(split.training(), lexicon), split.heldOut());
    }

    private Confusion measure(TextModel model, List<Example> heldOut) {
        if (heldOut.size() < FEWEST_FOR_FIRM_FIGURES) {
            warnings.add("the figures are rough, since they rest on fewer than " + FEWEST_FOR_FIRM_FIGURES + " rows.");
        }
        return Confusion.of(model, heldOut);
    }

    private void checkLabels() throws IOException {
        List<Labels.Label> all = labels.all();

        String column = "the column \"" + files.get(0).label() + "\"";
        if (all.isEmpty()) {
            throw new IOException("no row has both a text in the column \""
                    + files.get(0).text() + "\" and a label in " + column + ".");
        } else if (all.size() == 1) {
            throw new IOException("every row has the label " + listed(all) + " in " + column
                    + ". A model tells labels apart, so add rows with another, or name another column with --label.");
        } else if (all.stream().filter(label -> !label.isRare()).count() < 2) {
            throw new IOException("there are too few examples: two labels need " + Labels.FEWEST_ROWS
                    + " rows each, and a useful model takes a hundred or more. In " + column + " there are "
                    + listed(all) + ".");
        }
    }

    private static String listed(List<Labels.Label> labels) {
        int most = 8;
        return labels.stream()
                .limit(most)
                .map(label -> "\"" + label.name() + "\" (" + Wording.counted(label.count(), "row") + ")")
                .collect(Collectors.joining(", ", "", labels.size() > most ? " and more" : ""));
    }
}
