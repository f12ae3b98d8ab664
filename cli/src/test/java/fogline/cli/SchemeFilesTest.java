package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scheme, its library and the fields that it reads go where its step goes. */
class SchemeFilesTest {
    @TempDir
    Path folder;

    private Path user;

    @BeforeEach
    void writeFlow() throws IOException {
        user = Files.createDirectories(folder.resolve("user/code/elements"))
                .resolve("../..")
                .normalize();
        Files.writeString(user.resolve("code/elements/own.yaml"), """
                elements:
                  Twice: {description: Two times a number., is: value, parameters: {n: long}, gives: long, means: n * 2}
                """);
        Files.writeString(user.resolve("code/sums.saa"), """
                Stream step (Sums)
                <Fields> Input field (long, n); Output field (long, sum); Keep per key (long, total);
                <Body> Assign value (total, total + Twice (n)); Set field (sum, total); Emit;
                """);
        Files.writeString(user.resolve("in.csv"), "id,n,note\na,1,x\nb,10,y\na,2,z\n");
        Files.writeString(user.resolve("flow.yaml"), """
                name: sums
                steps:
                  in: {read: {uri: in.csv, fields: {id: string, n: long, note: string}}, part: edge}
                  sums: {scheme: {file: code/sums.saa, by: [id], library: [code/elements]}, part: middle}
                  few: {select: [sum], part: cloud}
                  out: {write: out.csv, part: cloud}
                """);
    }

    @Test
    void theyTravelToASite() throws IOException {
        Path written = Hosts.finishWithoutItsFolder(user.resolve("flow.yaml"), folder.resolve("node"));

        assertThat(written.resolve("out.csv")).hasContent("sum\n2\n20\n6\n");
    }

    @Test
    void aMicroFlowGetsTheFieldsAndItsContainerTheFilesAndACompiler() throws IOException {
        FoglineProcess.Outcome split = FoglineProcess.run(user, "split", "flow.yaml", "--out=../parts");
        assertThat(split.status()).as(split.err()).isZero();

        assertThat(folder.resolve("parts/edge.yaml")).content().contains("link: {fields: [id, 'n']}");
        FoglineProcess.Outcome check = FoglineProcess.run(folder, "check", "parts/middle.yaml");
        assertThat(check.status()).as(check.err()).isZero();
        assertThat(folder.resolve("parts/compose.yml")).content().contains("../user/code");
        assertThat(folder.resolve("parts/Dockerfile")).content().contains("17-jdk");
    }
}
