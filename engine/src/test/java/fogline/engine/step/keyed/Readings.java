package fogline.engine.step.keyed;

import fogline.engine.harness.Rows;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Seeded random readings with NULLs, as input for a step and as a table for DuckDB. */
public record Readings(List<Reading> all) {
    /** One record. {@code n} counts them as they arrive, and {@code t} is in seconds. */
    public record Reading(
            long n,
            long t,
            @Nullable String k,
            @Nullable Long v,
            @Nullable Boolean b,
            @Nullable String s) {
        public @Nullable Object[] values() {
            return new @Nullable Object[] {n, t, k, v, b, s};
        }
    }

    /** Readings about a second apart, each up to {@code disorder} seconds out of place. Times start below zero. */
    public static Readings random(long seed, int count, int disorder) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Reading> all = new ArrayList<>();
        long clock = -20;
        for (int n = 0; n < count; n++) {
            clock += random.nextInt(3);
            all.add(new Reading(
                    n,
                    clock - random.nextInt(disorder + 1),
                    pick(random, "a", "b", "", "a key too long to lie inline"),
                    pick(random, 0L, 1L, 2L, 3L, 4L, 5L),
                    pick(random, true, false),
                    pick(random, "on", "off", "")));
        }
        return new Readings(all);
    }

    /** The input of a step, which may come in any order. */
    public Rows rows() {
        Rows rows = Rows.of("n: long, t: long, k: string, v: long, b: boolean, s: string")
                .time("t", "s");
        for (Reading reading : all) {
            rows = rows.row(reading.values());
        }
        return rows;
    }

    /** The readings that are at most {@code seconds} behind the newest before them. */
    public Readings notBehindBy(long seconds) {
        List<Reading> kept = new ArrayList<>();
        long newest = Integer.MIN_VALUE;
        for (Reading reading : all) {
            if (reading.t() >= newest - seconds) {
                kept.add(reading);
            }
            newest = Math.max(newest, reading.t());
        }
        return new Readings(kept);
    }

    /** DuckDB's answer, where the tables are called {@code r0}, {@code r1} and so on. */
    public static List<List<@Nullable Object>> query(String sql, Readings... tables) throws SQLException {
        Properties offline = new Properties();
        offline.setProperty("autoinstall_known_extensions", "false");
        offline.setProperty("autoload_known_extensions", "false");
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:", offline);
                Statement statement = connection.createStatement()) {
            for (int i = 0; i < tables.length; i++) {
                statement.execute("CREATE TABLE r" + i + " (n INT8, t INT8, k TEXT, v INT8, b BOOLEAN, s TEXT)");
                tables[i].insert(connection, "r" + i);
            }
            try (ResultSet result = statement.executeQuery(sql)) {
                return read(result);
            }
        }
    }

    private void insert(Connection connection, String table) throws SQLException {
        String places = String.join(", ", Collections.nCopies(all.size(), "(?, ?, ?, ?, ?, ?)"));
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO " + table + " VALUES " + places)) {
            int parameter = 1;
            for (Reading reading : all) {
                for (Object value : reading.values()) {
                    insert.setObject(parameter++, value);
                }
            }
            insert.execute();
        }
    }

    private static List<List<@Nullable Object>> read(ResultSet result) throws SQLException {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        while (result.next()) {
            List<@Nullable Object> row = new ArrayList<>();
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                Object value = result.getObject(column);
                row.add(value instanceof java.sql.Array array ? List.of((Object[]) array.getArray()) : value);
            }
            rows.add(row);
        }
        return rows;
    }

    @SafeVarargs
    private static <T> @Nullable T pick(SplittableRandom random, T... choices) {
        int index = random.nextInt(choices.length + 1);
        return index == choices.length ? null : choices[index];
    }
}
