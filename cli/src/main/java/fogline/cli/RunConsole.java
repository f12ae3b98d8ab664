package fogline.cli;

import fogline.cluster.api.RunServer;
import fogline.cluster.local.LocalRun;
import fogline.cluster.member.SiteSecret;
import fogline.cluster.parcel.Parcel;
import fogline.cluster.view.Notices;
import fogline.console.ConsoleRoutes;
import fogline.engine.checkpoint.DurableRun;
import fogline.engine.endpoint.Masker;
import fogline.engine.flow.Flow;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** The console of one flow under {@code run}. */
final class RunConsole implements AutoCloseable {
    /** Where it listens, and its token; with none, one is made and shown. */
    record Settings(InetSocketAddress address, String token) {}

    private final Parcel parcel;
    private final Flow flow;
    private final RunServer server;
    private final Notices notices;
    private final Masker masker;
    private final String signIn;

    RunConsole(Settings settings, FlowArguments given, Flow flow) throws IOException {
        String token = settings.token().isEmpty() ? SiteSecret.generate() : settings.token();

        this.parcel = new Parcel(
                given.file().text(),
                given.file().path().toAbsolutePath().toString(),
                Path.of("").toAbsolutePath().toString(),
                given.variables(),
                List.of(),
                List.of());
        this.flow = flow;
        this.server = new RunServer(settings.address(), token);
        this.notices = new Notices(LocalRun.NODE, token, line -> {});
        this.masker = notices.masker(parcel);
        this.signIn = settings.token().isEmpty() ? "#token=" + token : "";
    }

    void notice(String line) {
        notices.add(flow.name(), 1, masker.message(line));
    }

    /** Gives the address to open. */
    String show(DurableRun run) {

        server.serve(new LocalRun(parcel, flow, run, notices, masker, Instant.now()), ConsoleRoutes.all());
        return server.url() + "/" + signIn;
    }

    @Override
    public void close() {
        server.close();
    }
}
