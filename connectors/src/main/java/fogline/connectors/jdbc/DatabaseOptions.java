package fogline.connectors.jdbc;

import fogline.api.option.Option;
import fogline.api.option.Quantities;
import fogline.connectors.BrokerUri;
import fogline.connectors.tls.Tls;
import java.util.List;
import java.util.stream.Stream;

/** The options that say how to reach a database. */
final class DatabaseOptions {
    static final Option<Long> TIMEOUT = Option.withDefault(
            "timeout",
            Quantities.POSITIVE_DURATION,
            "30s",
            "How long a statement may take on PostgreSQL. After that the database counts as down, and the statement is tried again.");

    static final List<Option<?>> ALL = Stream.concat(
                    Stream.<Option<?>>of(BrokerUri.USER, BrokerUri.PASSWORD, TIMEOUT), Tls.OPTIONS.stream())
            .toList();

    private DatabaseOptions() {}
}
