package fogline.bench.peer;

import fogline.bench.data.Workload;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;

/** The workloads as batch SQL on DuckDB. */
public final class DuckDbPeer {
    private static final String FILTER = """
            SELECT ts, device, site, temp * 1.8 + 32 AS temp_f FROM events WHERE status <> 'ok' AND temp > 60
            """;
    private static final String TUMBLE = """
            SELECT ts // 10000 * 10000 AS window_start, window_start + 10000 AS window_end, device,
                   count(*) AS n, avg(temp) AS avg_temp, max(temp) AS max_temp
            FROM events GROUP BY window_start, device
            """;
    private static final String SLIDE = """
            SELECT (pane - age) * 1000 AS window_start, window_start + 60000 AS window_end, site,
                   sum(readings)::BIGINT AS n, sum(total) / n AS avg_temp, max(peak) AS max_temp
            FROM (SELECT ts // 1000 AS pane, site, count(*) AS readings, sum(temp) AS total, max(temp) AS peak
                  FROM events GROUP BY pane, site),
                 range(60) AS ages(age)
            GROUP BY window_start, site
            """;
    // A device may report twice in a millisecond, so only the line gives the order.
    private static final String CHANGE = """
            SELECT ts, device, valve FROM (SELECT ts, device, valve, row_number() OVER () AS line FROM events)
            QUALIFY valve <> lag(valve) OVER (PARTITION BY device ORDER BY line) ORDER BY line
            """;

    private static final String SET = "SELECT ts, device, site, temp * 1.8 + 32 AS temp_f FROM events";

    private static final String LOOKUP = """
            SELECT ts, device, temp, most FROM events JOIN read_csv(%s) USING (device) WHERE temp > most
            """;

    private static final String ALARM = """
            SELECT ts, device, alarm FROM (SELECT ts, device, temp, temp > 80 AS alarm, row_number() OVER () AS line FROM events)
            WHERE temp > 80 OR temp < 75 QUALIFY alarm <> lag(alarm, 1, false) OVER (PARTITION BY device ORDER BY line)
            """;

    private static final String DEDUPE = "SELECT min(ts) AS ts, device, valve FROM events GROUP BY device, valve";

    private static final String SESSION = """
            SELECT min(ts) AS window_start, max(ts) + 2000 AS window_end, device,
                   count(*) AS n, avg(temp) AS avg_temp, max(temp) AS max_temp
            FROM (SELECT *, count(*) FILTER (starts) OVER (PARTITION BY device ORDER BY ts) AS session
                  FROM (SELECT ts, device, temp, ts - lag(ts) OVER (PARTITION BY device ORDER BY ts) >= 2000 AS starts FROM events))
            GROUP BY device, session
            """;

    private static final String MEDIAN = """
            SELECT ts // 10000 * 10000 AS window_start, window_start + 10000 AS window_end, site, median(temp) AS temp
            FROM events GROUP BY window_start, site
            """;

    private static final String JOIN = """
            SELECT a.ts, a.device, a.temp, b.temp AS ok_temp FROM events a JOIN events b USING (device)
            WHERE a.status <> 'ok' AND b.status = 'ok' AND abs(a.ts - b.ts) <= 250
            """;

    public static final String COLUMNS = """
            ts: 'BIGINT', device: 'VARCHAR', site: 'VARCHAR', temp: 'DOUBLE', humidity: 'DOUBLE', pressure: 'BIGINT', \
            valve: 'BOOLEAN', status: 'VARCHAR', firmware: 'VARCHAR'\
            """;

    private DuckDbPeer() {}

    public static void main(String[] arguments) throws SQLException {
        Task task = Task.of(arguments);
        String query = switch (task.workload()) {
            case FILTER -> FILTER;
            case TUMBLE -> TUMBLE;
            case SLIDE -> SLIDE;
            case CHANGE -> CHANGE;
            case SET -> SET;
            case LOOKUP -> LOOKUP.formatted(literal(task.limits()));
            case ALARM -> ALARM;
            case DEDUPE -> DEDUPE;
            case SESSION -> SESSION;
            case MEDIAN -> MEDIAN;
            case JOIN -> JOIN;
        };
        execute(
                "COPY (WITH events AS NOT MATERIALIZED (" + events(task) + ") " + query + ") TO "
                        + literal(task.outputFolder() + "/rows.jsonl") + " (FORMAT json)",
                task.workload() == Workload.CHANGE || task.workload() == Workload.ALARM);
    }

    static void execute(String sql, boolean inOrder) throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:duckdb:", settings(inOrder));
                Statement statement = database.createStatement()) {
            statement.execute(sql);
        }
    }

    private static String events(Task task) {
        return switch (task.twist()) {
            case ISO ->
                "SELECT * REPLACE (epoch_ms(ts::TIMESTAMP) AS ts) FROM "
                        + scan(task, COLUMNS.replace("ts: 'BIGINT'", "ts: 'VARCHAR'"));
            case NESTED ->
                "SELECT * REPLACE (sensors.temp AS temp) FROM "
                        + scan(task, COLUMNS + ", sensors: 'STRUCT(temp DOUBLE)'");
            case REJECTS ->
                "SELECT * REPLACE (TRY_CAST(temp AS DOUBLE) AS temp) FROM "
                        + scan(task, COLUMNS.replace("temp: 'DOUBLE'", "temp: 'VARCHAR'"));
            default -> "FROM " + scan(task, COLUMNS);
        };
    }

    private static String scan(Task task, String columns) {
        String reader = switch (task.format()) {
            case JSONL -> "read_ndjson(" + literal(task.input());
            case CSV -> "read_csv(" + literal(task.input()) + ", header = true, auto_detect = false";
        };
        return reader + ", columns = {" + columns + "})";
    }

    private static Properties settings(boolean inOrder) {
        Properties settings = new Properties();
        // Left alone, DuckDB downloads the extensions that it misses.
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("threads", Integer.toString(Runtime.getRuntime().availableProcessors()));
        settings.setProperty("preserve_insertion_order", Boolean.toString(inOrder));
        return settings;
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
