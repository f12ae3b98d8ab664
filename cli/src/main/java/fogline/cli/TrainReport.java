package fogline.cli;

import fogline.analytics.labelled.Confusion;
import fogline.analytics.labelled.ConfusionText;
import fogline.analytics.labelled.Training;
import fogline.analytics.labelled.UnusableRows;
import fogline.engine.text.Wording;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What {@code train} prints.
 *
 * @param bytes the size of the model's file
 */
record TrainReport(
        Training training, Training.Result result, UnusableRows unusable, Optional<Path> test, Path out, int bytes) {
    private static final int MOST_SHOWN = 10;

    /** Whole lines, or nothing if every row was used. */
    static String leftOut(UnusableRows unusable) {
        return unusable.count() == 0
                ? ""
                : unusable.first().stream()
                        .limit(MOST_SHOWN)
                        .map(row -> "  " + row.place() + ": " + row.reason() + "\n")
                        .collect(Collectors.joining(
                                "",
                                "warning: " + Wording.counted(unusable.count(), "row") + " cannot be used:\n",
                                unusable.count() > MOST_SHOWN
                                        ? "  and " + Wording.grouped(unusable.count() - MOST_SHOWN)
                                                + " more; --json names the first 1,000\n"
                                        : ""));
    }

    String warnings() {
        return leftOut(unusable)
                + training.warnings().stream()
                        .map(warning -> "warning: " + warning + "\n")
                        .collect(Collectors.joining());
    }

    String text() {
        String files = training.files().stream()
                .map(file -> "Read " + Wording.counted(file.rows(), "row") + " of " + file.file()
                        + ", with the text in \"" + file.text() + "\" and the label in \"" + file.label() + "\".\n")
                .collect(Collectors.joining());
        boolean learntAgain = test.isEmpty() && result.confusion().isPresent();
        return files + result.confusion().map(this::figures).orElse("")
                + "Saved " + out + " ("
                + Wording.counted(result.model().labels().size(), "label") + ", "
                + Wording.grouped((bytes + 1023) / 1024) + "KiB), trained "
                + (learntAgain ? "again on all " : "on the ") + Wording.counted(training.rows(), "row")
                + (test.isPresent() ? " that are not of the test." : ".");
    }

    String json() {
        Map<String, Object> report = Json.object(
                "model", out.toString(),
                "bytes", bytes,
                "labels", result.model().labels(),
                "rows", training.rows(),
                "files",
                        training.files().stream()
                                .map(file -> Json.object(
                                        "file",
                                        file.file().toString(),
                                        "text",
                                        file.text(),
                                        "label",
                                        file.label(),
                                        "rows",
                                        file.rows()))
                                .toList(),
                "unusable", Json.object("rows", unusable.count(), "first", unusable.first()),
                "warnings", training.warnings());
        result.confusion()
                .ifPresent(confusion -> report.put(
                        "held_out",
                        Json.object(
                                "rows", confusion.rows(),
                                "accuracy", confusion.accuracy(),
                                "baseline", confusion.baseline(),
                                "labels",
                                        IntStream.range(0, confusion.labels().size())
                                                .mapToObj(label -> json(confusion, label))
                                                .toList())));
        return Json.line(report);
    }

    private String figures(Confusion confusion) {
        int learnt = training.rows() - (test.isPresent() ? 0 : confusion.rows());
        return "Trained on " + Wording.counted(learnt, "row") + ", and measured on " + Wording.grouped(confusion.rows())
                + test.map(file -> " of " + file).orElse(" held out") + ".\n\n" + ConfusionText.of(confusion) + "\n";
    }

    private static Map<String, Object> json(Confusion confusion, int label) {
        Map<String, Integer> answers = new LinkedHashMap<>();
        confusion.labels().forEach(answer -> answers.put(answer, confusion.count(label, answers.size())));
        Map<String, Object> figures = Json.object(
                "label", confusion.labels().get(label),
                "rows", confusion.rows(label),
                "precision", confusion.precision(label),
                "recall", confusion.recall(label),
                "answers", answers,
                "unanswered", confusion.unanswered(label));
        figures.values().removeIf(value -> value instanceof Double share && share.isNaN());
        return figures;
    }
}
