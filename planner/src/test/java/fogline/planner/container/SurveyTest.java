package fogline.planner.container;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.planner.container.Mounts.Mount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read: in.csv                           | ..           | /data       | false
            read: logs/**/*.csv                    | ../logs      | /data/logs  | false
            classify: {model: logs/topics.model}   | ../logs      | /data/logs  | false
            sentiment: {model: /opt/m/mood.model}  | /opt/m       | /opt/m      | false
            write: "logs/{site}/a.csv"             | ../logs      | /data/logs  | true
            write: absent/a.csv                    | ..           | /data       | true
            write: ../out/a.csv                    | ../../out    | /data/out   | true
            read: file:///var/log/*.log            | /var/log     | /var/log    | false
            read: ~/in/a.csv                       | ~/in         | /home/fogline/in | false
            write: "${OUTPUT:--}"                  | ..           | /data       | true
            read: "${INPUT}"                       | ..           | /data       | false
            query: {uri: "jdbc:sqlite:logs/a.db"}  | ../logs      | /data/logs  | true
            read: {uri: "mqtts://h/t", ca: /etc/plant/ca.pem} | /etc/plant | /etc/plant | false
            call: {url: "https://h/a", ca: /etc/plant/ca.pem} | /etc/plant | /etc/plant | false
            read: {uri: "kafka://h/t", registry_ca: /etc/r/ca.pem} | /etc/r | /etc/r   | false
            exec: {command: [sort], folder: "runs/{run}"}     | ..         | /data      | true
            """)
    void theFolderOfAFileIsMounted(String verb, String source, String target, boolean writable) throws IOException {
        Files.createDirectory(root.resolve("logs"));
        assertThat(workload(verb).mounts().all()).containsExactly(new Mount(source, target, writable));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "write: '-'",
                "read: 'simulate:'",
                "write: /dev/null",
                "write: 'jdbc:postgresql://db/a'",
                "sentiment: {model: corenlp}"
            })
    void nothingIsMountedForWhatIsNoFile(String verb) {
        ContainerWorkload workload = workload(verb);
        assertThat(workload.mounts().all()).isEmpty();
        assertThat(workload.notices()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read: "mqtt://${MQTT:-localhost:1883}/a" | step "a" calls a loopback address
            write: "http://u:p@127.0.0.1:81/a"       | step "a" calls a loopback address
            read: "-"                                | step "a" reads standard input
            exec: [mProject, x]                      | the image must hold mProject
            read: "listen://:${PORT}/a"              | a port is not known
            """)
    void whatAContainerLacksIsSaid(String verb, String notice) {
        assertThat(workload(verb).notices()).anyMatch(each -> each.contains(notice));
    }

    @Test
    void everyVariableOfAValueIsFound() {
        assertThat(workload("write: 'https://${USER}:${PASSWORD}@${HOST:-example.org}/$${TEXT}'")
                        .ownVariables())
                .containsExactly(
                        new Variable("USER", Optional.empty()),
                        new Variable("PASSWORD", Optional.empty()),
                        new Variable("HOST", Optional.of("example.org")));
    }

    @Test
    void anyNamesGiveValidAndDistinctLabels() {
        DnsLabels labels = new DnsLabels("kafka");
        String changed = new DnsLabels().next("A");
        assertThat(Stream.of("kafka", "a", changed, "A", "a_", "-", "-7", "7", "é", "", "a".repeat(99), "a".repeat(98))
                        .map(labels::next))
                .doesNotHaveDuplicates()
                .doesNotContain("kafka")
                .allMatch(label -> label.matches("[a-z]([a-z0-9-]{0,23}[a-z0-9])?"));
    }

    private ContainerWorkload workload(String verb) {
        String text = "folder: ${FOGLINE_FOLDER:-..}\nsteps:\n  a:\n    " + verb + "\n";
        return ContainerWorkload.of(
                "edge", new Service("edge", "edge.yaml", text, false), "127.0.0.1:9092", root.resolve("out"));
    }
}
