package fogline.connectors.tls;

import fogline.engine.file.FileErrors;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/** Reads certificates and keys from PEM files, which may hold both, and other text between. */
final class Pem {
    private Pem() {}

    static List<Certificate> certificates(Path file) throws IOException {
        List<Certificate> found = new ArrayList<>();
        try {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            for (byte[] block : blocks(file, "CERTIFICATE")) {
                found.add(factory.generateCertificate(new ByteArrayInputStream(block)));
            }
        } catch (CertificateException e) {
            throw new IOException(file + ": a certificate in it is damaged", e);
        }
        if (found.isEmpty()) {
            throw new IOException(
                    file + ": it holds no PEM certificate, which starts with -----BEGIN CERTIFICATE-----");
        }
        return found;
    }

    static PrivateKey privateKey(Path file, String algorithm) throws IOException {
        List<byte[]> keys = blocks(file, "PRIVATE KEY");
        if (keys.isEmpty()) {
            throw new IOException(file + ": it holds no key that starts with -----BEGIN PRIVATE KEY-----."
                    + " To convert another kind, run: openssl pkcs8 -topk8 -nocrypt -in " + file);
        }
        try {
            return KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(keys.get(0)));
        } catch (GeneralSecurityException e) {
            throw new IOException(file + ": this is not the " + algorithm + " key that the certificate needs", e);
        }
    }

    private static List<byte[]> blocks(Path file, String label) throws IOException {
        try {
            return Pattern.compile("-----BEGIN " + label + "-----([^-]*)-----END")
                    .matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                    .results()
                    .map(block -> Base64.getMimeDecoder().decode(block.group(1)))
                    .toList();
        } catch (IOException e) {
            throw new IOException(FileErrors.describe(FileErrors.naming(file.toString(), e)), e);
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": its PEM text is damaged", e);
        }
    }
}
