package fogline.bench.suite;

import fogline.bench.data.Generator;
import fogline.bench.data.Workload;
import fogline.bench.engine.Fogline;
import fogline.bench.engine.Peer;
import fogline.bench.engine.WrittenFlow;
import fogline.bench.measure.Answer;
import fogline.bench.measure.BenchFailure;
import fogline.bench.measure.Results;
import fogline.bench.measure.Runner;
import fogline.bench.measure.TimedProcess;
import fogline.bench.peer.DuckDbPeer;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** Writes all fields of the events in each format, and reads them all back, beside DuckDB. */
final class FormatsSuite implements Suite {
    private static final String TOTALS = """
            n: count(*), last: max(ts), device: max(device), site: max(site), temp: avg(temp), humidity: avg(humidity), \
            pressure: sum(pressure), opened: count(*) FILTER (WHERE valve), status: max(status), firmware: max(firmware)\
            """;

    /** A format, with DuckDB's function to read it and its options to write it. Those are empty if it has neither built in. */
    private record Kind(String extension, String reader, String options) {}

    private static final Kind PLAIN = new Kind("jsonl", "read_ndjson('%s'", "FORMAT json");
    private static final String CSV = "read_csv('%s', header = true, auto_detect = false";
    private static final List<Kind> KINDS = List.of(
            PLAIN,
            new Kind("json", "read_json('%s', format = 'array'", "FORMAT json, ARRAY true"),
            new Kind("csv", CSV, "FORMAT csv"),
            new Kind("tsv", CSV + ", delim = '\t'", "FORMAT csv, DELIMITER '\t'"),
            new Kind("jsonl.gz", PLAIN.reader(), "FORMAT json, COMPRESSION gzip"),
            new Kind("csv.gz", CSV, "FORMAT csv, COMPRESSION gzip"),
            new Kind("avro", "", ""));

    private record Round(double write, double duckWrite, double read, double duckRead) {}

    private record Line(Kind kind, long bytes, List<Round> rounds) {
        double median(ToDoubleFunction<Round> time) {
            return Results.median(rounds.stream().mapToDouble(time));
        }
    }

    @Override
    public String name() {
        return "formats";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Path work = setup.runner().work();
        Runner.empty(work);
        Path events = work.resolve("events.jsonl");
        Generator.write(setup.standard(), events);
        duck(Peer.DUCKDB::archiving, totals(PLAIN, events), work);
        Answer expected = Answer.read(Workload.SET, work.resolve("run/output"));
        List<Line> lines = new ArrayList<>();
        for (Kind kind :
                KINDS.stream().filter(kind -> setup.wants(kind.extension())).toList()) {
            Path copy = work.resolve("copy." + kind.extension());
            List<Round> rounds = new ArrayList<>();
            while (rounds.size() < setup.runner().rounds()) {
                Files.deleteIfExists(copy);
                rounds.add(round((Fogline) setup.fogline(), kind, events, copy, expected));
                setup.runner().progress().println(kind.extension() + " " + rounds.get(rounds.size() - 1));
            }
            lines.add(new Line(kind, Files.size(copy), rounds));
            Files.delete(copy);
        }
        Runner.empty(work);
        Table<Line> table = new Table<>(lines)
                .text("Format", line -> line.kind().extension())
                .figures("Size", line -> Figures.mebibytes(line.bytes() / 1024.0 / 1024));
        addSideBySide(table, "Reading", Round::read, Round::duckRead);
        addSideBySide(table, "Writing", Round::write, Round::duckWrite);
        return List.of("## Formats", setup.standard().description() + ". The whole process:", table.markdown());
    }

    private static void addSideBySide(
            Table<Line> table, String heading, ToDoubleFunction<Round> own, ToDoubleFunction<Round> duck) {
        table.figures(heading, line -> Figures.seconds(line.median(own)))
                .figures("DuckDB", line -> Figures.seconds(line.median(duck)))
                .figures("vs DuckDB", line -> Figures.ratio(line.median(duck), line.median(own)));
    }

    /** Both engines read the file that Fogline wrote, and must get the totals of the events. */
    private static Round round(Fogline fogline, Kind kind, Path events, Path copy, Answer expected)
            throws IOException, InterruptedException {
        Path work = events.resolveSibling("");
        Path scratch = work.resolve("run");
        double write = new WrittenFlow(List.of(WrittenFlow.reading(events), "out: {write: '" + copy + "'}"))
                .time(fogline, scratch)
                .seconds();
        double read = new WrittenFlow(List.of(
                        WrittenFlow.reading(copy),
                        "totals: {window: {size: 1000d, compute: {" + TOTALS + "}}}",
                        "shape: {drop: [window_start, window_end]}",
                        "out: {write: output/rows.jsonl}"))
                .time(fogline, scratch)
                .seconds();
        check(scratch, expected, copy);
        if (kind.reader().isEmpty()) {
            return new Round(write, 0, read, 0);
        }
        double duckRead = duck(Peer.DUCKDB::executing, totals(kind, copy), work);
        check(scratch, expected, copy);
        String copying = "COPY (FROM %s) TO 'output/copy' (%s)".formatted(scan(PLAIN, events), kind.options());
        return new Round(write, duck(Peer.DUCKDB::executing, copying, work), read, duckRead);
    }

    private static void check(Path scratch, Answer expected, Path copy) throws IOException {
        Optional<String> difference =
                Answer.read(Workload.SET, scratch.resolve("output")).differenceFrom(expected);
        if (difference.isPresent()) {
            throw new BenchFailure("the totals of " + copy + " are wrong: " + difference.get());
        }
    }

    private static double duck(BiFunction<String, Path, List<String>> command, String statement, Path work)
            throws IOException, InterruptedException {
        Path scratch = work.resolve("run");
        Runner.empty(scratch);
        Files.createDirectory(scratch.resolve("output"));
        return TimedProcess.run(command.apply(statement, work), scratch).seconds();
    }

    /** DuckDB too takes {@code name: expression}. */
    private static String totals(Kind kind, Path file) {
        return "COPY (SELECT %s FROM %s) TO 'output/rows.jsonl' (FORMAT json)"
                .formatted(TOTALS.replaceAll("(\\w+):", "\"$1\":"), scan(kind, file));
    }

    private static String scan(Kind kind, Path file) {
        return kind.reader().formatted(file.toString().replace("'", "''")) + ", columns = {" + DuckDbPeer.COLUMNS
                + "})";
    }
}
