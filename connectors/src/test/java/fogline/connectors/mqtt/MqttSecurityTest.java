package fogline.connectors.mqtt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.connectors.RunningFlow;
import fogline.sandbox.Loopback;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MqttSecurityTest extends WithMosquitto {
    private static final String IDENTITY = "ca: server.pem, certificate: client.pem, private_key: client.key";

    private int port;

    /** A second listener needs TLS, a certificate and a password. */
    @BeforeEach
    void startAGuardedBroker() throws Exception {
        for (String name : List.of("server", "client")) {
            broker.run("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=" + name
                    + " -addext subjectAltName=IP:127.0.0.1 -keyout " + name + ".key -out " + name + ".pem");
        }
        broker.run("mosquitto_passwd -c -b passwords anna s3/cr+et@");
        port = Loopback.freePort();
        broker.start(
                "listener " + port + " 127.0.0.1",
                "password_file passwords",
                "cafile client.pem",
                "certfile server.pem",
                "keyfile server.key",
                "require_certificate true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.1.1", "5"})
    void readsOverTlsWithACertificateAndAPassword(String version) throws Exception {
        broker.publish("t", records(1, 1), "-r");
        try (RunningFlow flow = reading(uri("anna:s3%2Fcr+et@@127.0.0.1"), IDENTITY + ", version: " + version)) {
            assertReads(flow, records(1, 1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.1.1", "5"})
    void aWrongPasswordIsReportedAndNotShown(String version) throws Exception {
        try (RunningFlow flow =
                reading(uri("127.0.0.1"), IDENTITY + ", user: anna, password: guess, version: " + version)) {
            awaitNotice(flow, "it refused the user or password");
            assertThat(flow.notices()).noneMatch(notice -> notice.contains("guess"));
        }
    }

    @Test
    void anUnknownIssuerAndAnotherHostsCertificateAreRefused() throws Exception {
        try (RunningFlow flow = reading(uri("127.0.0.1"), "ca: client.pem")) {
            awaitNotice(flow, "its certificate is not trusted");
        }
        try (RunningFlow flow = reading(uri("localhost"), IDENTITY)) {
            awaitNotice(flow, "matching localhost");
        }
    }

    @Test
    void anUnusableFileIsNamedAtTheStart() {
        assertThatThrownBy(() -> reading(uri("127.0.0.1"), "ca: missing.pem"))
                .hasMessageContaining("missing.pem: no such file");
        assertThatThrownBy(() -> reading(uri("127.0.0.1"), "ca: server.key"))
                .hasMessageContaining("server.key: it holds no PEM certificate");
        assertThatThrownBy(() -> reading(uri("127.0.0.1"), "certificate: client.pem, private_key: client.pem"))
                .hasMessageContaining("openssl pkcs8");
    }

    private String uri(String authority) {
        return "mqtts://" + authority + ":" + port + "/t";
    }
}
