package fogline.cluster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.cluster.member.Joining;
import fogline.cluster.member.MemberSettings;
import fogline.cluster.parcel.Order;
import fogline.cluster.parcel.Packer;
import fogline.engine.flow.FlowFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A real node, and a folder for its caller. */
@Timeout(120)
abstract class WithNode {
    static final String NAMED = """
            name: %s
            steps:
              in: {read: {uri: "logs/*.csv", fields: {id: long}}}
              named: {lookup: {uri: ../names.csv, fields: {id: long, name: string}, by: [id]}}
              out: {write: "${OUT}"}
            """;

    static final String LIVE = """
            name: %s
            steps:
              in: {read: {uri: in.jsonl, follow: true, fields: {n: long}}}
              pairs: {window: {count: 2, compute: {total: sum(n)}}}
              shown: {select: [total]}
              out: {write: out.jsonl}
            """;

    @TempDir
    static Path data;

    static final List<String> LOG = new CopyOnWriteArrayList<>();
    static SiteNode node;
    static DescribedApi api;

    @TempDir
    Path user;

    @BeforeAll
    static void startNode() throws IOException {
        node = startIn(data);
        api = new DescribedApi(node);
    }

    static SiteNode startIn(Path folder) throws IOException {
        InetSocketAddress any =
                new InetSocketAddress(InetAddress.getByAddress(MemberSettings.LOOPBACK, new byte[] {127, 0, 0, 1}), 0);
        return SiteNode.start(
                new SiteNode.Settings(
                        any, any, new Joining.Addresses(List.of()), folder, Optional.empty(), DescribedApi.TOKEN),
                List.of(),
                LOG::add);
    }

    @AfterAll
    static void stopNode() throws IOException {
        node.close();
    }

    Path write(String path, String text) throws IOException {
        Files.createDirectories(user.resolve(path).resolveSibling(""));
        return Files.writeString(user.resolve(path), text);
    }

    Order packed(String flow, Map<String, String> set) throws IOException {
        return orderOf(write("flow/flow.yaml", flow), set);
    }

    static Order orderOf(Path file, Map<String, String> set) throws IOException {
        return new Order(Packer.pack(FlowFile.read(file), set, List.of()), "", false, List.of(), Optional.empty());
    }

    static Object text(String flow) {
        return Map.of("flow", Map.of("text", flow));
    }

    static JsonNode ok(String path, Object body) {
        DescribedApi.Answer answer = api.call("POST", path, body);
        assertThat(answer.status()).as(answer.text()).isEqualTo(200);
        return answer.json();
    }

    static JsonNode ended(String path) {
        return await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> api.call("GET", path).json(),
                        flow -> flow.at("/state").asString().matches("finished|failed"));
    }
}
