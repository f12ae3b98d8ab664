package fogline.cli;

import fogline.analytics.labelled.LexiconFile;
import fogline.analytics.labelled.ModelTarget;
import fogline.analytics.labelled.Reading;
import fogline.analytics.labelled.Training;
import fogline.analytics.labelled.UnusableRows;
import fogline.analytics.text.Lexicon;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.engine.file.FileErrors;
import fogline.engine.format.Charsets;
import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;

final class TrainCommand implements Command {
    private static final double USUAL_SHARE = 0.2;
    private static final double LARGEST_SHARE = 0.9;
    private static final Option OUT =
            Arguments.valued("out", "MODEL", "The file to write. It replaces nothing but a model.");
    private static final Option TEXT =
            Arguments.valued("text", "COLUMN", "The name or number of the texts' column, where that is not plain.");
    private static final Option LABEL = Arguments.valued("label", "COLUMN", "The same for the labels.");
    private static final Option HOLDOUT = Arguments.valued(
            "holdout", "SHARE", "How much of each label to measure on. Default: 20%; 0 measures nothing.");
    private static final Option TEST = Arguments.valued("test", "FILE", "Measures on this labelled file instead.");
    private static final Option SEED = Arguments.valued("seed", "N", "Chooses the rows that are held out. Default: 1.");
    private static final Option LEXICON =
            Arguments.valued("lexicon", "FILE", "Words with ratings from -4 to 4, as a further clue to mood.");
    private static final Option ENCODING = Arguments.valued(
            "encoding", "NAME", "That of CSV and TSV files that are not Unicode, such as windows-1252.");

    @Override
    public Usage usage() {
        return new Usage(
                "train",
                List.of("FILE..."),
                "Learns a model for the step classify from labelled texts, and measures it.",
                List.of(OUT, TEXT, LABEL, HOLDOUT, TEST, SEED, LEXICON, ENCODING, Arguments.JSON),
                """
                A file is CSV, TSV, JSON Lines or JSON, perhaps gzipped, with a text and a label in each row.
                The texts may be in any language. The saved model learns from all rows, even those that were held out.

                Example:
                  fogline train tickets.csv --out tickets.model
                and then, in a flow:
                  classify: {text: message, model: tickets.model}
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Path out = arguments
                .path(OUT)
                .orElseThrow(
                        () -> arguments.wrong("--out is missing. Name the model's file, as in --out tickets.model."));
        Optional<Path> test = arguments.path(TEST);
        if (test.isPresent() && arguments.has(HOLDOUT)) {
            throw arguments.wrong("give either --holdout or --test.");
        }
        double share =
                arguments.find(HOLDOUT, Shapes.SCALAR.map(TrainCommand::share)).orElse(USUAL_SHARE);
        long seed = arguments.find(SEED, Quantities.WHOLE).orElse(1L);
        Reading reading = new Reading(
                arguments.text(TEXT), arguments.text(LABEL), arguments.find(ENCODING, Charsets.ENCODING.shape()));
        Optional<Path> words = arguments.path(LEXICON);
        UnusableRows unusable = new UnusableRows();
        ModelTarget target;
        Training training;
        Training.Result result;
        try {
            target = ModelTarget.at(out);
            Lexicon lexicon = words.isEmpty()
                    ? Lexicon.NONE
                    : LexiconFile.read(words.get(), reading.encoding().orElse(null));
            training = new Training(arguments.operands().stream().map(Path::of).toList(), reading, unusable);
            result = test.isPresent()
                    ? training.testedOn(test.get(), lexicon)
                    : training.holdingOut(share, seed, lexicon);
        } catch (IOException e) {
            throw new Refusal(TrainReport.leftOut(unusable) + "fogline: " + FileErrors.describe(e) + "\n");
        }
        TrainReport report = new TrainReport(training, result, unusable, test, out, target.save(result.model()));
        System.err.print(report.warnings());
        System.out.println(arguments.has(Arguments.JSON) ? report.json() : report.text());
        return unusable.count() == 0 ? ExitStatus.DONE : ExitStatus.REJECTS;
    }

    private static double share(Scalar written) {
        String text = written.text().strip();
        double share =
                Quantities.DECIMAL.read(written.withText(text.replaceFirst("%$", ""))) / (text.endsWith("%") ? 100 : 1);
        if (share < 0 || share > LARGEST_SHARE) {
            throw written.mistake(written + " is not a share from 0 to 90%. Write one such as 20% or 0.2.");
        }
        return share;
    }
}
