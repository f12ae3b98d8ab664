package fogline.bench.peer;

import java.sql.SQLException;

/** Runs the statement that is its argument. */
public final class DuckDbStatement {
    private DuckDbStatement() {}

    public static void main(String[] arguments) throws SQLException {
        DuckDbPeer.execute(arguments[0], true);
    }
}
