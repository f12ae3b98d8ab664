package fogline.connectors.tls;

import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * Whom a connection trusts, and who it claims to be. The files are read only when they are asked for, and a failure
 * then names the file and the cause. Verifying host names is left to the client.
 */
public record Tls(Optional<Path> ca, Optional<Path> certificate, Optional<Path> privateKey) {
    private static final Shape<Path> FILE = Shapes.FILE.map(Scalar::path);

    public static final Option<Path> CA = Option.optional(
            "ca", FILE, "A PEM file of the certificates to trust for TLS, in place of those that Java trusts.");
    public static final Option<Path> CERTIFICATE = Option.optional(
            "certificate", FILE, "A PEM file of the certificate to show for TLS, followed by those of its issuers.");
    public static final Option<Path> PRIVATE_KEY = Option.optional(
            "private_key", FILE, "A PEM file of the key of `certificate`, in PKCS#8 form and not encrypted.");
    public static final List<Option<?>> OPTIONS = List.of(CA, CERTIFICATE, PRIVATE_KEY);

    /** The key stores exist only in memory. */
    private static final char[] NO_PASSWORD = new char[0];

    public static Tls of(Options options) {
        if (options.has(CERTIFICATE) != options.has(PRIVATE_KEY)) {
            throw new FlowException(
                    options.place(options.has(CERTIFICATE) ? CERTIFICATE : PRIVATE_KEY),
                    "\"certificate\" and \"private_key\" go together. Give both, even if they are in one file.");
        }
        return new Tls(options.find(CA), options.find(CERTIFICATE), options.find(PRIVATE_KEY));
    }

    /** Refuses TLS options beside a URI that would not use them, and names the scheme that would. */
    public static void refuse(Options options, String secureScheme) {
        for (Option<?> option : OPTIONS) {
            if (options.has(option)) {
                throw new FlowException(
                        options.place(option),
                        "\"" + option.name() + "\" is for TLS, which this URI does not use. Start it with "
                                + secureScheme + "://.");
            }
        }
    }

    public SSLContext context() throws IOException {
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys().getKeyManagers(), trust().getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException e) {
            throw unusable(e);
        }
    }

    /** Trusts {@link #ca}, or else what Java trusts. */
    public TrustManagerFactory trust() throws IOException {
        try {
            KeyStore store = null;
            if (ca.isPresent()) {
                store = emptyStore();
                for (Certificate trusted : Pem.certificates(ca.get())) {
                    store.setCertificateEntry("trusted" + store.size(), trusted);
                }
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            return trust;
        } catch (GeneralSecurityException e) {
            throw unusable(e);
        }
    }

    /** Holds {@link #certificate} and its key, or else nothing. */
    public KeyManagerFactory keys() throws IOException {
        try {
            KeyStore store = emptyStore();
            if (certificate.isPresent()) {
                List<Certificate> chain = Pem.certificates(certificate.get());
                store.setKeyEntry(
                        "own",
                        Pem.privateKey(
                                privateKey.orElseThrow(),
                                chain.get(0).getPublicKey().getAlgorithm()),
                        NO_PASSWORD,
                        chain.toArray(Certificate[]::new));
            }
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(store, NO_PASSWORD);
            return keys;
        } catch (GeneralSecurityException e) {
            throw unusable(e);
        }
    }

    private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        return store;
    }

    private static IOException unusable(GeneralSecurityException cause) {
        return new IOException("cannot set up TLS: " + cause.getMessage(), cause);
    }
}
