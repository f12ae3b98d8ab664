package fogline.cluster.client;

import fogline.cluster.message.Deployed;
import fogline.cluster.message.Destination;
import fogline.cluster.message.Drained;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.PlanOutline;
import fogline.cluster.message.RunJson;
import fogline.cluster.message.RunOrder;
import fogline.cluster.message.SiteStatus;
import fogline.cluster.message.Verdict;
import fogline.cluster.parcel.Order;
import fogline.engine.flow.StateFolder;
import fogline.engine.journal.RunReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A site, through one of its nodes. A call throws {@link Refused} if it surely was not carried out, and an IOException if that is not known. */
public final class SiteClient {
    private static final Duration QUESTION = Duration.ofSeconds(30);

    /** A change may wait for another, and for large state to be copied. */
    private static final Duration CHANGE = Duration.ofHours(1);

    private static final String JSON = "application/json";

    /** Writes the zip archive of a state folder. */
    public interface State {
        void write(OutputStream to) throws IOException;
    }

    private final SiteAddress address;
    private final Connection connection;

    /** Throws an IllegalArgumentException if the token could be no site's. */
    public SiteClient(SiteAddress address, String token) {
        this.address = address;
        connection = new Connection(address, token.isBlank() ? "" : Token.of(token));
    }

    public SiteAddress address() {
        return address;
    }

    /** Gives a node on this machine a few seconds to start, and says so if it has to wait. */
    public void awaitNode(Consumer<String> notices) {
        connection.awaitNode(notices);
    }

    public SiteStatus status() throws IOException {
        return read(connection.get("/api/status", QUESTION), SiteStatus.class);
    }

    public FlowStatus flow(String name) throws IOException {
        return read(connection.get(pathOf(name), QUESTION), FlowStatus.class);
    }

    public Verdict check(Order order, Optional<State> state) throws IOException {
        return read(submit("/api/checks", order, state), Verdict.class);
    }

    public Deployed deploy(Order order, Optional<State> state) throws IOException {
        return read(submit("/api/flows", order, state), Deployed.class);
    }

    /** Tells the site which plan a flow is part of. A node of an earlier release answers {@link Refused#UNKNOWN}. */
    public void setPlan(String name, PlanOutline plan) throws IOException {
        connection
                .send("PUT", pathOf(name) + "/plan", QUESTION, JSON, out -> out.write(JsonRecords.bytes(plan)))
                .close();
    }

    public FlowStatus stop(String name) throws IOException {
        return read(post(pathOf(name) + "/stop", Map.of()), FlowStatus.class);
    }

    public FlowStatus start(String name) throws IOException {
        return read(post(pathOf(name) + "/start", Map.of()), FlowStatus.class);
    }

    /** Gives the run's name in the journal, once a checkpoint has it. */
    public String trigger(String name, RunOrder order) throws IOException {
        return read(post(pathOf(name) + "/runs", order), JsonNode.class)
                .path("run")
                .asString();
    }

    /** The latest so many, oldest first. */
    public List<RunReport> runs(String name, long most) throws IOException {
        String path = pathOf(name) + "/runs?limit=" + Math.min(most, RunJson.MOST_LISTED);
        return read(connection.get(path, CHANGE), JsonNode.class)
                .path("runs")
                .valueStream()
                .map(RunJson::read)
                .toList();
    }

    public RunReport run(String name, String numberOrName) throws IOException {
        return RunJson.read(
                read(connection.get(pathOf(name) + "/runs/" + segment(numberOrName), CHANGE), JsonNode.class));
    }

    public FlowStatus remove(String name) throws IOException {
        return read(connection.send("DELETE", pathOf(name), CHANGE, JSON, out -> {}), FlowStatus.class);
    }

    public Deployed move(String name, Destination destination) throws IOException {
        return read(post(pathOf(name) + "/move", destination), Deployed.class);
    }

    /** The zip archive of its state folder. */
    public InputStream state(String name) throws IOException {
        return connection.get(pathOf(name) + "/state", CHANGE);
    }

    /** All of them, as JSON Lines. */
    public InputStream rejects(String name) throws IOException {
        return connection.get(pathOf(name) + "/rejects.jsonl", CHANGE);
    }

    /** The node may be {@code self}. */
    public Drained drain(String node) throws IOException {
        return read(post("/api/nodes/" + segment(node) + "/drain", Map.of()), Drained.class);
    }

    private InputStream submit(String path, Order order, Optional<State> state) throws IOException {
        if (state.isEmpty()) {
            return post(path, order);
        }
        return connection.send("POST", path, CHANGE, "application/zip", out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.setLevel(Deflater.NO_COMPRESSION);
            zip.putNextEntry(new ZipEntry(Order.ENTRY));
            zip.write(JsonRecords.bytes(order));
            zip.putNextEntry(new ZipEntry(Order.STATE_ENTRY));
            state.get().write(zip);
            zip.close();
        });
    }

    private InputStream post(String path, Object body) throws IOException {
        return connection.send("POST", path, CHANGE, JSON, out -> out.write(JsonRecords.bytes(body)));
    }

    private <T> T read(InputStream answer, Class<T> type) throws IOException {
        try (answer) {
            return JsonRecords.read(answer.readAllBytes(), type);
        } catch (JacksonException e) {
            throw new IOException(address + " did not answer as a node of Fogline does", e);
        }
    }

    private static String pathOf(String flow) {
        return "/api/flows/" + segment(flow);
    }

    private static String segment(String name) {
        return StateFolder.fileName(name).replace("+", "%20");
    }
}
