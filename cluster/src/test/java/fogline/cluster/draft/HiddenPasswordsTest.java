package fogline.cluster.draft;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenPasswordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "password: zq1,zq2&zq3",
                "password: |\n  zq1\n  zq2",
                "headers: {X-Auth: zq1}",
                "env: {DB_PASS: zq1}",
                "exec: [tool, --password, zq1]",
                "uri: http://host/?key=zq1zq2&a=1",
                "user: ${SECRET:-zq1}",
                "uri: \"mqtt://ann:zq1@host/topic\""
            })
    void noPartOfAPasswordIsLeft(String setting) {
        assertThat(HiddenPasswords.starred(setting + "\nformat: csv\n"))
                .doesNotContain("zq")
                .endsWith("\nformat: csv\n");
    }
}
