package fogline.engine.endpoint;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.option.Mistakes;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "password: sesame",
                "password: ${V}",
                "headers: {Authorization: Bearer sesame}",
                "headers: {Cookie: 'a=1; id=sesame'}",
                "env: {PGPASSWORD: sesame}",
                "exec: [tool, --password, sesame]",
                "exec: [sh, -c, 'tool --api-key sesame -v']",
                "exec: [sh, -c, 'PGPASSWORD=sesame psql']",
                "uri: mqtt://ann:ses%61me@host/topic",
                "uri: http://host/?a=1&key=${V}",
                "user: ${SECRET:-sesame}"
            })
    void whatStandsInAPasswordsPlaceIsHiddenInRecords(String flow) {
        assertThat(masker(flow, "sesame").record("open sesame!")).isEqualTo("open ***!");
    }

    @ParameterizedTest
    @CsvSource({
        "9f86d081884c7d659a2feaa0c55ad015, true",
        "xoxb-Zk3vQ9-rT7wLm2Pa, true",
        "readings-2024-03-01T1200a1b2.csv, false",
        "north-pumping-station-12, false",
        "NorthPumpStation12, false",
        "1250.75, false"
    })
    void aVariableIsHiddenInRecordsOnlyIfItLooksLikeAToken(String value, boolean hidden) {
        Masker masker = masker("call: http://host/${V}", value);

        assertThat(masker.record(value)).isEqualTo(hidden ? "***" : value);
        assertThat(masker.message("cannot read http://host/" + value)).isEqualTo("cannot read http://host/***");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/data/9f86d081884c7d659a2f", "9f86d081884c7d659a2f/in.csv"})
    void aPathIsNoToken(String path) {
        assertThat(masker("read: ${V}", path).message("rejected " + path)).isEqualTo("rejected " + path);
    }

    @Test
    void aWebhookIsASecretByItsName() {
        assertThat(Masker.of(List.of(), Map.of("CHAT_HOOK", "sesame")).record("sesame"))
                .isEqualTo("***");
    }

    @Test
    void basicCredentialsAreHiddenAsTheyAreSent() {
        assertThat(masker("password: open sesame", "").record("Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ== Basic training"))
                .isEqualTo("Basic ***== Basic training");
    }

    @Test
    void serversFieldsAndStepsStayReadable() {
        Masker masker = masker("steps: {a: {read: '${V}'}, token: {rename: {token: word}}}", "http://plant:80/data");
        String message = "step \"token\": cannot read a word from http://plant:80/data";

        assertThat(masker.message(message)).isEqualTo(message);
    }

    private static Masker masker(String flow, String value) {
        Map<String, String> given = Map.of("V", value);
        return Masker.of(
                List.of(YamlDocument.read(Path.of("flow.yaml"), flow, new Variables(given, Map.of()), new Mistakes())
                        .root()),
                given);
    }
}
