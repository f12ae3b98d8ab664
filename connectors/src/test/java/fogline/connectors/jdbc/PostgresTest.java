package fogline.connectors.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Batch;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Options;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.connectors.RunningFlow;
import fogline.engine.buffer.Parcel;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PostgresTest extends DatabaseContract {
    private static PostgresServer server;

    @BeforeAll
    static void startServer() throws IOException {
        server = new PostgresServer();
    }

    @AfterAll
    static void stopServer() throws IOException {
        if (server != null) {
            server.close();
        }
    }

    @BeforeEach
    void empty() throws Exception {
        client().execute("DROP SCHEMA public CASCADE", "CREATE SCHEMA public");
    }

    @Override
    Client client() {
        return new Client(server.uri());
    }

    @Override
    String lock() {
        return "LOCK TABLE t IN EXCLUSIVE MODE";
    }

    @Test
    void aNewTableHasFittingTypesAndMayLieInASchema() throws Exception {
        client().execute("CREATE SCHEMA \"Plant\"");
        run(
                "id: long, at: timestamp, v: double, tags: array<string>, more: json",
                write("table: Plant.readings"),
                ids(1));
        assertThat(
                        client().rows(
                                        "SELECT pg_typeof(id), pg_typeof(at), pg_typeof(v), pg_typeof(tags), pg_typeof(more) FROM \"Plant\".readings"))
                .containsExactly("bigint|timestamp with time zone|double precision|text[]|jsonb");
    }

    @Test
    void valuesThatAColumnCannotHoldAreRejects() throws Exception {
        client().execute(
                        "CREATE TABLE t (n smallint UNIQUE DEFERRABLE INITIALLY DEFERRED, s varchar(3), at timestamp)");
        List<String> rejects = run(
                "n: double, s: string, at: timestamp",
                write("table: t"),
                "{'n':1.5}",
                "{'n':70000}",
                "{'s':'long'}",
                "{'s':'\\u0000'}",
                "{'n':1,'at':'2025-01-01T01:00:00+01:00'}",
                "{'n':1}");
        assertThat(rejects).hasSize(5);
        assertThat(client().rows("SELECT * FROM t")).containsExactly("1|null|2025-01-01 00:00:00");
    }

    @Test
    void castsAndOperatorsAreNoParameters() throws Exception {
        String sql = "SELECT :id::text || $x$:a'$x$ || E'\\':b' || ('{\"k\":1}'::jsonb ? 'k') /* /* :c */ :d */ AS s";
        run("id: long", query(sql, "s: string") + OUT, ids(1));
        assertThat(output()).containsExactly("{'s':'1:a'':btrue'}");
    }

    @Test
    void aSinkAndAQueryWaitForTheServerAndSaySoOnce() throws Exception {
        server.stop();
        String steps = query("SELECT :id * 2 AS id", "id: long") + write("table: t");
        try (RunningFlow flow = start("id: long", steps, ids(50))) {
            try {
                flow.until(() -> says(flow, "cannot query") && says(flow, "cannot write"));
            } finally {
                server.start();
            }
            flow.finish();
            assertThat(flow.notices())
                    .filteredOn(notice -> notice.contains("cannot query"))
                    .hasSize(1);
            assertThat(flow.notices()).noneMatch(notice -> notice.contains(PostgresServer.PASSWORD));
        }
        assertThat(client().rows("SELECT count(*), sum(id) FROM t")).containsExactly("50|2550");
    }

    @Test
    void aWrongPasswordIsNotShownAndItsRecordsAreKept() throws Exception {
        String address = "jdbc:postgresql://tester:%s@127.0.0.1:" + server.port() + "/postgres";
        try (RunningFlow flow = start("id: long", write(address.formatted("wr0ng"), "table: t"), ids(5))) {
            flow.until(() -> says(flow, "password authentication failed")
                    && flow.counts().written() == 5);
            assertThat(flow.notices()).noneMatch(notice -> notice.contains("wr0ng"));
        }
        String right = write(address.formatted(PostgresServer.PASSWORD), "table: t");
        try (RunningFlow flow = RunningFlow.start(folder, flow("id: long", right))) {
            flow.finish();
        }
        assertThat(client().rows("SELECT count(*) FROM t")).containsExactly("5");
    }

    @Test
    void aReadOnlyDatabaseIsAnOutage() throws Exception {
        String uri = server.uri() + "&options=-c%20default_transaction_read_only%3Don";
        try (RunningFlow flow = start("id: long", write(uri, "table: t"), ids(1))) {
            flow.until(() -> says(flow, "read-only"));
        }
    }

    @Test
    void aCommitWhoseAnswerIsLostOnADeadLinkIsNotRepeated() throws Exception {
        try (DeafLink link = new DeafLink(server.port());
                RunningFlow flow =
                        start("id: long", write(PostgresServer.uri(link.port()), "table: t, timeout: 2s"), ids(5))) {
            flow.finish();
            assertThat(link.hasSwallowedACommit()).isTrue();
            assertThat(flow.notices()).anyMatch(notice -> notice.contains("timed out"));
        }
        assertThat(client().rows("SELECT count(*) FROM t")).containsExactly("5");
    }

    @Test
    void aCommitThatTakesEffectAfterTheCountWasReadIsNotRepeated() throws Exception {
        Schema schema = new Schema(List.of(new Field("id", Type.LONG)), null);
        Scalar uri = new Scalar(server.uri(), "", true, folder, new Place("flow.yaml", 1, 1, 1));
        Options none = Declaration.of("none", "").read(uri.withText(""), new Mistakes());
        TableSql table = new TableSql(Database.of(uri, none), new TableName(Optional.empty(), "t"), schema, List.of());
        Parcel parcel = new Parcel("s", 0, List.of(Batch.of(schema, 1, new LongColumn(1, new long[] {7}, null))));
        try (TableCourier earlier = new TableCourier(table);
                TableCourier later = new TableCourier(table)) {
            earlier.connect("s");
            assertThat(later.connect("s")).hasValue(0);
            earlier.send(parcel, refusals -> {});
            assertThatThrownBy(() -> later.send(parcel, refusals -> {})).isInstanceOf(IOException.class);
            assertThat(later.connect("s")).hasValue(1);
        }
        assertThat(client().rows("SELECT id FROM t")).containsExactly("7");
    }
}
