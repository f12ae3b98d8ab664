package fogline.connectors.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.connectors.RunningFlow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for every kind of database. */
abstract class DatabaseContract {
    @TempDir
    Path folder;

    abstract Client client();

    /** Keeps others from writing to the table {@code t}, inside a transaction. */
    abstract String lock();

    @Test
    void oneBadRowLeavesItsNeighboursStored() throws Exception {
        client().execute("CREATE TABLE t (id integer PRIMARY KEY)", "INSERT INTO t VALUES (2)");
        try (RunningFlow flow = start("id: long", write("table: t"), "{'id':1}", "{'id':2}", "{'id':3}")) {
            assertThat(flow.finish().rejected()).isEqualTo(1);
            assertThat(flow.rejects())
                    .singleElement()
                    .asString()
                    .contains("{\\\"id\\\":2}")
                    .containsIgnoringCase("unique");
        }
        assertThat(client().rows("SELECT id FROM t ORDER BY id")).containsExactly("1", "2", "3");
    }

    @Test
    void everyThirdRowMayBeBad() throws Exception {
        client().execute("CREATE TABLE t (id integer CHECK (id % 3 <> 0))");
        try (RunningFlow flow = start("id: long", write("table: t"), ids(1500))) {
            flow.finish();
            assertThat(flow.rejects()).hasSize(500).doesNotHaveDuplicates();
        }
        assertThat(client().rows("SELECT count(*), count(DISTINCT id) FROM t")).containsExactly("1000|1000");
    }

    @Test
    void anUpsertMayHaveOnlyKeyColumns() throws Exception {
        assertThat(run("a: long, b: long", write("table: t, key: [a, b]"), "{'a':1,'b':1}", "{'a':1,'b':1}"))
                .isEmpty();
        assertThat(client().rows("SELECT * FROM t")).containsExactly("1|1");
    }

    @Test
    void theLastRecordOfAKeyWinsAndANullKeyIsAReject() throws Exception {
        List<String> rejects = run(
                "id: long, v: string",
                write("table: t, key: id"),
                "{'id':1,'v':'a'}",
                "{'v':'lost'}",
                "{'id':2,'v':'b'}",
                "{'id':1,'v':'c'}");
        assertThat(rejects).singleElement().asString().contains("is NULL", "lost");
        assertThat(client().rows("SELECT * FROM t ORDER BY id")).containsExactly("1|c", "2|b");
    }

    @Test
    void columnsMatchInAnyLetterCaseAndMayHaveOtherTypes() throws Exception {
        client().execute("CREATE TABLE t (extra text DEFAULT 'x', \"ID\" text, \"Level\" integer, ok smallint)");
        run("id: long, level: double, ok: boolean", write("table: t"), "{'id':9007199254740993,'level':5.0,'ok':true}");
        assertThat(client().rows("SELECT * FROM t")).containsExactly("x|9007199254740993|5|1");
    }

    @Test
    void namesAreQuoted() throws Exception {
        run("order: long, 'a\"; b?': long", write("table: my table"), "{'order':1,'a\\'; b?':2}");
        assertThat(client().rows("SELECT \"order\", \"a\"\"; b?\" FROM \"my table\""))
                .containsExactly("1|2");
    }

    @Test
    void aMissingColumnIsWaitedForAcrossARestart() throws Exception {
        client().execute("CREATE TABLE t (id integer, tmp real)");
        try (RunningFlow flow = start("id: long, temp: double", write("table: t"), ids(100))) {
            flow.until(() -> says(flow, "has no column \"temp\". Did you mean \"tmp\"?")
                    && flow.counts().written() == 100);
        }
        client().execute("ALTER TABLE t ADD COLUMN temp real");
        try (RunningFlow flow = RunningFlow.start(folder, flow("id: long, temp: double", write("table: t")))) {
            flow.finish();
        }
        assertThat(client().rows("SELECT count(*), count(DISTINCT id) FROM t")).containsExactly("100|100");
    }

    @Test
    void aKeyWithoutAnIndexIsNamedAndWaitedFor() throws Exception {
        client().execute("CREATE TABLE t (id integer)");
        try (RunningFlow flow = start("id: long", write("table: t, key: id"), ids(3))) {
            flow.until(() -> says(flow, "needs a primary key or a unique index"));
            client().execute("CREATE UNIQUE INDEX t_id ON t (id)");
            assertThat(flow.finish().rejected()).isZero();
        }
        assertThat(client().rows("SELECT count(*) FROM t")).containsExactly("3");
    }

    @Test
    void aLockIsAnOutage() throws Exception {
        client().execute("CREATE TABLE t (id integer)");
        try (Connection other = client().connect();
                Statement statement = other.createStatement()) {
            other.setAutoCommit(false);
            statement.execute(lock());
            try (RunningFlow flow = start("id: long", write("table: t"), ids(3))) {
                flow.until(() -> says(flow, "lock"));
                other.rollback();
                assertThat(flow.finish().rejected()).isZero();
            }
        }
        assertThat(client().rows("SELECT count(*) FROM t")).containsExactly("3");
    }

    @Test
    void aQueryOutputsItsRowsInOrderWithTheTimeOfTheirRecord() throws Exception {
        client().execute("CREATE TABLE t (id integer, name text)", "INSERT INTO t VALUES (1, 'a'), (1, 'b'), (3, 'c')");
        String steps = query("SELECT name AS \"NAME\" FROM t WHERE id = :id ORDER BY name", "name: string")
                + "  per: {window: {size: 10s, compute: {n: count(*), z: last(name)}}}\n  some: {drop: [window_end]}\n";
        Files.writeString(
                folder.resolve("in.jsonl"), "{\"id\":1,\"at\":5}\n{\"id\":2,\"at\":15}\n{\"id\":3,\"at\":25}\n");
        String source =
                "steps:\n  in: {read: {uri: in.jsonl, fields: {id: long, at: {type: long, unit: s}}, time: at}}\n";
        try (RunningFlow flow = RunningFlow.start(folder, source + steps + OUT)) {
            flow.finish();
        }
        assertThat(output()).containsExactly("{'window_start':0,'n':2,'z':'b'}", "{'window_start':20,'n':1,'z':'c'}");
    }

    @Test
    void everyTypeComesBackFromATableAndFromAParameter() throws Exception {
        String fields =
                "l: long, d: double, s: string, b: boolean, at: timestamp, raw: bytes, j: json, list: array<string>, grid: array<array<long>>";
        String[] records = {
            "{'l':9007199254740993,'d':0.30000000000000004,'s':'é \\\\ ; --','b':true,'at':'2023-11-14T22:13:20.123456Z',"
                    + "'raw':'AP8=','j':[1],'list':['a,\\'b','NULL','',null],'grid':[[1],[2,3]]}",
            "{'l':null,'d':null,'s':null,'b':null,'at':null,'raw':null,'j':null,'list':null,'grid':null}"
        };
        String parameters = Stream.of("l", "d", "s", "b", "at", "raw", "j", "list", "grid")
                .map(name -> ":" + name + " AS " + name)
                .collect(Collectors.joining(", "));
        assertThat(run(
                        fields,
                        write("table: t")
                                + query("SELECT " + parameters, fields).replace("ask: {", "ask: {from: in, ")
                                + OUT,
                        records))
                .isEmpty();
        assertThat(output()).containsExactly(records);

        assertThat(run("id: long", query("SELECT * FROM t", fields) + OUT, ids(1)))
                .isEmpty();
        assertThat(output()).containsExactly(records);
    }

    @Test
    void aColonInQuotesOrACommentIsNoParameter() throws Exception {
        run(
                "id: long",
                query("SELECT 'it''s :no' || :ID /* :no */ AS \"a:b\"; -- :no", "s: {type: string, from: 'a:b'}") + OUT,
                ids(1));
        assertThat(RunningFlow.lines(folder.resolve("out.jsonl"))).containsExactly("{\"s\":\"it's :no1\"}");
    }

    @Test
    void aRecordThatTheQueryFailsOnIsAReject() throws Exception {
        List<String> rejects = run(
                "v: long",
                query("SELECT abs(:v) AS v", "v: long") + OUT,
                "{'v':-1}",
                "{'v':" + Long.MIN_VALUE + "}",
                "{'v':3}");
        assertThat(rejects).singleElement().asString().contains("in.jsonl:2");
        assertThat(output()).containsExactly("{'v':1}", "{'v':3}");
    }

    @Test
    void statementsRunInTheOrderOfTheirRecordsWhichPassOn() throws Exception {
        client().execute("CREATE TABLE t (last integer)", "INSERT INTO t VALUES (0)");
        run("id: long", query("UPDATE t SET last = :id WHERE last = :id - 1", "") + OUT, ids(300));
        assertThat(client().rows("SELECT last FROM t")).containsExactly("300");
        assertThat(output()).containsExactly(ids(300));
    }

    @Test
    void sqlThatDoesNotFitEndsTheRun() throws Exception {
        client().execute("CREATE TABLE t (name text)");
        assertThatThrownBy(() -> run("id: long", query("SELECT nothing_here FROM t", "name: string") + OUT, ids(1)))
                .hasMessageContainingAll("refuses the query", "nothing_here");
        assertThatThrownBy(() -> run("id: long", query("SELECT name FROM t", "nmae: string") + OUT, ids(1)))
                .hasMessageContaining("gives no column \"nmae\". Did you mean \"name\"?");
    }

    @Test
    void mistakesInSqlAreFoundBeforeTheRun() {
        assertThatThrownBy(() ->
                        RunningFlow.check(folder, flow("device: long", query("SELECT :devcie", "a: long") + OUT)))
                .hasMessageContaining("Did you mean \"device\"?");
        assertThatThrownBy(() ->
                        RunningFlow.check(folder, flow("id: long", query("SELECT 1; SELECT 2", "a: long") + OUT)))
                .hasMessageContaining("one statement");
    }

    static final String OUT = "  out: {write: {uri: out.jsonl, if_exists: replace}}\n";

    static String[] ids(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(id -> "{'id':" + id + "}")
                .toArray(String[]::new);
    }

    static boolean says(RunningFlow flow, String words) {
        return flow.notices().stream().anyMatch(notice -> notice.contains(words));
    }

    static String flow(String fields, String steps) {
        return "steps:\n  in: {read: {uri: in.jsonl, fields: {" + fields + "}}}\n" + steps;
    }

    static String write(String uri, String options) {
        return "  store: {write: {uri: '" + uri + "', " + options + "}}\n";
    }

    String write(String options) {
        return write(client().uri(), options);
    }

    String query(String sql, String fields) {
        return "  ask: {query: {uri: '" + client().uri() + "', sql: '" + sql.replace("'", "''") + "', fields: {"
                + fields + "}}}\n";
    }

    /** The records have single quotes for double ones. */
    RunningFlow start(String fields, String steps, String... records) throws IOException {
        Files.writeString(folder.resolve("in.jsonl"), String.join("\n", records).replace('\'', '"') + "\n");
        return RunningFlow.start(folder, flow(fields, steps));
    }

    /** Gives the rejects. */
    List<String> run(String fields, String steps, String... records) throws Exception {
        try (RunningFlow flow = start(fields, steps, records)) {
            flow.finish();
            return flow.rejects();
        }
    }

    List<String> output() throws IOException {
        return RunningFlow.lines(folder.resolve("out.jsonl")).stream()
                .map(line -> line.replace('"', '\''))
                .toList();
    }
}
