package fogline.cluster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.cluster.parcel.Order;
import fogline.cluster.parcel.Packer;
import fogline.cluster.parcel.Parcel;
import fogline.engine.flow.FlowFile;
import fogline.engine.state.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeployingTest extends WithNode {
    @Test
    void filesTravelAndOutputStaysOneFileInTheWorkFolder() throws IOException {
        String name = "../a b+c";
        String path = "/api/flows/..%2Fa%20b+c";
        write("names.csv", "id,name\n1,one\n2,two\n");
        write("flow/logs/a.csv", "id\n1\nx\n");
        write("flow/logs/b.csv", "id\n2\n");
        Order first = packed(NAMED.formatted(name), Map.of("OUT", "out.csv"));
        Order second = packed(
                NAMED.formatted(name).replace("name: string", "label: {type: string, from: name}"),
                Map.of("OUT", "out.csv"));
        Folders.empty(user);

        Path output = Path.of(api.call("POST", "/api/flows", first)
                .json()
                .at("/verdict/outputs/0")
                .asString());
        assertThat(ended(path).at("/counts").toString()).isEqualTo("{\"read\":3,\"written\":2,\"rejected\":1}");
        assertThat(output).startsWith(data.resolve("store/work")).hasContent("id,name\n1,one\n2,two\n");
        assertThat(api.call("GET", path + "/rejects")
                        .json()
                        .at("/rejects/0/where")
                        .asString())
                .contains("a.csv");
        assertThat(api.call("GET", path + "/rejects.jsonl").text()).hasLineCount(1);

        api.call("POST", "/api/flows", second);
        assertThat(ended(path).at("/state").asString()).isEqualTo("finished");
        assertThat(output).hasContent("id,label\n1,one\n2,two\n");
        assertThat(api.call("DELETE", path).status()).isEqualTo(200);
        assertThat(api.call("GET", path).status()).isEqualTo(404);
        assertThat(output).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"classes", "../flow/classes/"})
    void aFolderOfClassesTravelsInPlaceOfAJar(String jar) throws IOException {
        String classes = user.resolve("flow/classes").toString();
        String source = "../examples/plug-in/DewPoint.java";
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-d", classes, source))
                .isZero();
        write("flow/rooms.csv", "temp,humidity\n20,100\n");
        Order order = packed("""
                name: dew
                steps:
                  in: {read: {uri: ../flow/rooms.csv, fields: {temp: double, humidity: double}}}
                  dew: {java: {class: DewPoint, jar: %s}}
                  out: {write: {uri: out.csv, if_exists: replace}}
                """.formatted(jar), Map.of());
        Folders.empty(user);

        assertThat(api.call("POST", "/api/flows", order).text()).contains("verdict");

        assertThat(Path.of(ended("/api/flows/dew").at("/folder").asString(), "out.csv"))
                .content()
                .contains("dew_point");
        api.call("DELETE", "/api/flows/dew");
    }

    @Test
    void aProgramTravelsWithWhatItNeeds() throws IOException {
        write("flow/in.txt", "x\n");
        write("flow/word", "argument\n");
        write("flow/lib/greeting", "extra\n");
        assertThat(write("flow/tool", "#!/bin/sh\ncat \"$1\" \"$(dirname \"$0\")/lib/greeting\"\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        Path file = write(
                "flow/program.yaml",
                "steps: {in: {read: in.txt}, run: {exec: [./tool, word]}, only: {select: [stdout]}, out: {write: out.jsonl}}");
        Parcel parcel = Packer.pack(FlowFile.read(file), Map.of(), List.of(user.resolve("flow/lib")));
        Folders.empty(user);

        api.call("POST", "/api/flows", Map.of("flow", parcel));

        assertThat(Path.of(ended("/api/flows/program").at("/folder").asString(), "out.jsonl"))
                .content()
                .contains("argument\\nextra");
    }

    @Test
    void stateGoesOutAndComesBackWhileAFlowIsStopped() throws IOException {
        Path folder = Path.of(api.call("POST", "/api/flows", text(LIVE.formatted("pairs")))
                .json()
                .at("/flow/folder")
                .asString());
        Files.writeString(Files.createDirectories(folder).resolve("in.jsonl"), "{\"n\":1}\n{\"n\":2}\n{\"n\":4}\n");
        await().untilAsserted(() -> assertThat(api.call("GET", "/api/flows/pairs")
                        .json()
                        .at("/steps/1/records_in")
                        .asInt())
                .isEqualTo(3));
        assertThat(api.call("GET", "/metrics").text())
                .contains(
                        "fogline_records_in_total{flow=\"pairs\",step=\"pairs\"} 3",
                        "fogline_flow_state{flow=\"pairs\",state=\"running\"} 1");
        assertThat(api.call("GET", "/api/flows/pairs/state").status()).isEqualTo(409);

        assertThat(api.call("POST", "/api/flows/pairs/stop").json().at("/state").asString())
                .isEqualTo("stopped");
        byte[] state = api.call("GET", "/api/flows/pairs/state").bytes();
        assertThat(api.call("PUT", "/api/flows/pairs/state", "no archive").status())
                .isEqualTo(400);
        assertThat(api.call("PUT", "/api/flows/pairs/state", state).status()).isEqualTo(200);
        Files.writeString(folder.resolve("in.jsonl"), "{\"n\":8}\n", StandardOpenOption.APPEND);

        assertThat(api.call("POST", "/api/flows/pairs/start")
                        .json()
                        .at("/state")
                        .asString())
                .isEqualTo("running");
        await().untilAsserted(
                        () -> assertThat(folder.resolve("out.jsonl")).hasContent("{\"total\":3}\n{\"total\":12}\n"));
        api.call("DELETE", "/api/flows/pairs");
    }

    @Test
    void aFinishedFlowRunsAgainOnItsInputAsItIsNow() throws IOException {
        Path input = write("in.jsonl", "{\"n\":1}\n");
        Order order = packed(
                "{name: again, steps: {in: {read: {uri: '${IN}', fields: {n: long}}}, out: {write: out.jsonl}}}",
                Map.of("IN", input.toString()));
        api.call("POST", "/api/flows", order);
        ended("/api/flows/again");
        Files.writeString(input, "{\"n\":2}\n", StandardOpenOption.APPEND);

        api.call("POST", "/api/flows", order);
        assertThat(ended("/api/flows/again").at("/message").asString()).contains("not write it from the same input");
        Files.delete(user.resolve("flow/out.jsonl"));
        api.call("POST", "/api/flows", order);

        ended("/api/flows/again");
        assertThat(user.resolve("flow/out.jsonl")).hasContent("{\"n\":1}\n{\"n\":2}\n");
    }

    @Test
    void aFinishedMicroFlowStaysFinished() throws IOException {
        write("flow/in.txt", "x\n");
        Order order = packed("{name: once, part: a, steps: {in: {read: in.txt}, out: {write: out.txt}}}", Map.of());
        api.call("POST", "/api/flows", order);
        ended("/api/flows/once");
        Files.delete(user.resolve("flow/out.txt"));

        assertThat(api.call("POST", "/api/flows", order).status()).isEqualTo(200);

        assertThat(ended("/api/flows/once").at("/state").asString()).isEqualTo("finished");
        assertThat(user.resolve("flow/out.txt")).doesNotExist();
    }

    @Test
    void aFlowWithNoNameTakesThePlaceOfAnotherOnlyIfThatHasFinished() throws IOException {
        String live = LIVE.substring(LIVE.indexOf("steps:"));
        write("done/in.txt", "x\n");
        api.call("POST", "/api/flows", unnamed("done", "steps: {in: {read: in.txt}, out: {write: out.txt}}"));
        ended("/api/flows/flow");
        Order pumps = unnamed("pumps", live);
        Order ovens = unnamed("ovens", live);

        assertThat(api.call("POST", "/api/flows", pumps)
                        .json()
                        .at("/flow/folder")
                        .asString())
                .isEqualTo(user.resolve("pumps").toString());
        for (Order order : List.of(ovens, ovens.afresh())) {
            assertThat(api.call("POST", "/api/flows", order).text())
                    .contains(user.resolve("pumps/flow.yaml") + " and is running", "--remove");
        }
        assertThat(api.call("POST", "/api/flows", pumps)
                        .json()
                        .at("/verdict/unchanged")
                        .asBoolean())
                .isTrue();
        api.call("POST", "/api/flows/flow/stop");
        assertThat(api.call("POST", "/api/flows", ovens.afresh()).text()).contains("has state to resume");
        api.call("DELETE", "/api/flows/flow");
        assertThat(api.call("POST", "/api/checks", ovens).status()).isEqualTo(200);
    }

    @Test
    void aStoppedFlowStaysStoppedWhenItMovesAndThenGoesOn() throws IOException {
        Path input = write("flow/in.jsonl", "{\"n\":1}\n{\"n\":2}\n{\"n\":4}\n");
        Path output = user.resolve("flow/out.jsonl");
        Order order = packed(LIVE.formatted("resting"), Map.of());
        api.call("POST", "/api/flows", order);
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(output).hasContent("{\"total\":3}\n"));
        api.call("POST", "/api/flows/resting/stop");
        Files.writeString(input, "{\"n\":8}\n", StandardOpenOption.APPEND);

        try (SiteNode other = startIn(user.resolve("other"))) {
            DescribedApi.Answer moved = api.call("POST", "/api/flows/resting/move", Map.of("to", other.url()));
            assertThat(moved.json().at("/flow/state").asString(""))
                    .as(moved.text())
                    .isEqualTo("stopped");
            assertThat(output).hasContent("{\"total\":3}\n");

            new DescribedApi(other).call("POST", "/api/flows", order);
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(output).hasContent("{\"total\":3}\n{\"total\":12}\n"));
        }
    }

    private Order unnamed(String folder, String flow) throws IOException {
        return orderOf(write(folder + "/flow.yaml", flow), Map.of());
    }
}
