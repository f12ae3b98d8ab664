package fogline.cli;

import fogline.api.data.Names;
import fogline.engine.journal.RunReport;
import fogline.engine.text.Wording;
import fogline.planner.text.TextColumns;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs, for people. */
final class HistoryText {
    static final List<String> SUMMARY = List.of("RUN", "STARTED (UTC)", "BY", "TOOK", "OUTCOME", "");

    private static final List<String> STEPS = List.of("STEP", "AFTER", "TOOK", "IN", "OUT", "");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final int LONGEST_NOTE = 80;

    private HistoryText() {}

    static List<String> summary(RunReport run) {
        String note = run.failures().stream()
                .findFirst()
                .map(failure -> failure.step() + ": " + failure.reason())
                .orElseGet(() -> waitingIn(run));
        return List.of(
                title(run),
                TIME.format(run.started()),
                startedBy(run),
                run.took().map(HistoryText::span).orElse(""),
                Names.fold(run.outcome().name()),
                note.length() > LONGEST_NOTE ? note.substring(0, LONGEST_NOTE) + "..." : note);
    }

    static String details(RunReport run) {
        List<List<String>> rows = new ArrayList<>();
        for (RunReport.Visit visit : run.steps()) {
            rows.add(List.of(
                    visit.step(),
                    since(run, visit.first()),
                    span(Duration.between(visit.first(), visit.last())),
                    visit.in() == 0 ? "" : Long.toString(visit.in()),
                    visit.out() == 0 ? "" : Long.toString(visit.out()),
                    visit.waiting()
                            ? "waiting"
                            : visit.branches().isEmpty() ? "" : "to " + String.join(", ", visit.branches())));
            visit.attempts()
                    .forEach(attempt -> rows.add(List.of(
                            "  attempt " + attempt.number(),
                            since(run, attempt.started()),
                            attempt.took().map(HistoryText::span).orElse(""),
                            "",
                            "",
                            Names.fold(attempt.result().name())
                                    + (attempt.undone() ? ", before a restart" : "")
                                    + (attempt.reason().isEmpty() ? "" : ": " + attempt.reason()))));
            run.failures().stream()
                    .filter(failure -> failure.step().equals(visit.step()))
                    .forEach(failure ->
                            rows.add(List.of("  reject", since(run, failure.time()), "", "", "", failure.reason())));
        }
        return visible("Run " + title(run) + ": " + Names.fold(run.outcome().name())
                        + run.took().map(took -> " after " + span(took)).orElse(""))
                + "\n" + visible("Started at " + TIME.format(run.started()) + " UTC by " + startedBy(run))
                + "\n\n" + table(STEPS, rows).collect(Collectors.joining("\n"));
    }

    static Stream<String> table(List<String> head, List<List<String>> rows) {
        List<List<String>> all = Stream.concat(Stream.of(head), rows.stream())
                .map(row -> row.stream().map(HistoryText::visible).toList())
                .toList();
        return TextColumns.lines(all, "  ");
    }

    /** Spells out the characters that could move the cursor, start a line or turn the text around. */
    static String visible(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            switch (Character.getType(letter)) {
                case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                    shown.append("\\u").append(HexFormat.of().toHexDigits(letter));
                default -> shown.append(letter);
            }
        }
        return shown.toString();
    }

    private static String title(RunReport run) {
        return run.number() + (run.name().isEmpty() ? "" : " (" + run.name() + ")");
    }

    private static String startedBy(RunReport run) {
        return run.cause().equals("event")
                ? "event " + (run.place().isEmpty() ? "of " + run.step() : run.place())
                : run.cause();
    }

    private static String waitingIn(RunReport run) {
        List<String> steps = run.steps().stream()
                .filter(RunReport.Visit::waiting)
                .map(RunReport.Visit::step)
                .toList();
        return steps.isEmpty() ? "" : "in " + Wording.listed(steps);
    }

    private static String since(RunReport run, Instant time) {
        return span(Duration.between(run.started(), time));
    }

    private static String span(Duration duration) {
        long millis = Math.max(0, duration.toMillis());
        if (millis < 60_000) {
            return millis < 1000 ? millis + "ms" : String.format(Locale.ROOT, "%.1fs", millis / 1000.0);
        }
        return duration.toHours() == 0
                ? duration.toMinutes() + "m " + duration.toSecondsPart() + "s"
                : duration.toHours() + "h " + duration.toMinutesPart() + "m";
    }
}
