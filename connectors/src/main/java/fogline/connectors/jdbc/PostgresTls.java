package fogline.connectors.jdbc;

import fogline.connectors.tls.Tls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.postgresql.ssl.WrappedFactory;

/** Gives the driver the same TLS as other connectors have. The driver makes it by name, and verifies the host itself. */
public final class PostgresTls extends WrappedFactory {
    private static final String CA = "sslrootcert";
    private static final String CERTIFICATE = "sslcert";
    private static final String PRIVATE_KEY = "sslkey";

    public PostgresTls(Properties properties) throws IOException {
        factory = new Tls(path(properties, CA), path(properties, CERTIFICATE), path(properties, PRIVATE_KEY))
                .context()
                .getSocketFactory();
    }

    /** Demands TLS, if any of its options is given. */
    static void configure(Tls tls, Properties properties) {
        if (tls.ca().isPresent() || tls.certificate().isPresent()) {
            properties.setProperty("sslmode", "verify-full");
            properties.setProperty("sslfactory", PostgresTls.class.getName());
        }
        tls.ca().ifPresent(file -> properties.setProperty(CA, file.toString()));
        tls.certificate().ifPresent(file -> properties.setProperty(CERTIFICATE, file.toString()));
        tls.privateKey().ifPresent(file -> properties.setProperty(PRIVATE_KEY, file.toString()));
    }

    private static Optional<Path> path(Properties properties, String name) {
        return Optional.ofNullable(properties.getProperty(name)).map(Path::of);
    }
}
