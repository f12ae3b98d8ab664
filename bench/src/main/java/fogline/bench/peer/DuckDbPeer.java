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

    private DuckDbPeer() {}

    public static void main(String[] arguments) throws SQLException {
        Task task = Task.of(arguments);
        String query = switch (task.workload()) {
            case FILTER -> FILTER;
            case TUMBLE -> TUMBLE;
            case SLIDE -> SLIDE;
            case CHANGE -> CHANGE;
        };
        try (Connection database = DriverManager.getConnection("jdbc:duckdb:", settings(task.workload()));
                Statement statement = database.createStatement()) {
            statement.execute("COPY (WITH events AS NOT MATERIALIZED (FROM " + scan(task) + ") " + query + ") TO "
                    + literal(task.outputFolder() + "/rows.jsonl") + " (FORMAT json)");
        }
    }

    private static String scan(Task task) {
        String reader = switch (task.format()) {
            case JSONL -> "read_ndjson(" + literal(task.input());
            case CSV -> "read_csv(" + literal(task.input()) + ", header = true, auto_detect = false";
        };
        return reader + """
                , columns = {ts: 'BIGINT', device: 'VARCHAR', site: 'VARCHAR', temp: 'DOUBLE', humidity: 'DOUBLE',
                             pressure: 'BIGINT', valve: 'BOOLEAN', status: 'VARCHAR', firmware: 'VARCHAR'})
                """;
    }

    private static Properties settings(Workload workload) {
        Properties settings = new Properties();
        // Left alone, DuckDB downloads the extensions that it misses.
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("threads", Integer.toString(Runtime.getRuntime().availableProcessors()));
        settings.setProperty("preserve_insertion_order", Boolean.toString(workload == Workload.CHANGE));
        return settings;
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
