package fogline.cluster.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.cluster.draft.FlowDrafts;
import fogline.cluster.draft.SchemeShelf;
import fogline.cluster.member.Joining;
import fogline.cluster.member.MemberSettings;
import fogline.cluster.member.SiteMember;
import fogline.cluster.member.SiteSecret;
import fogline.cluster.site.Site;
import fogline.engine.endpoint.LocalAddress;
import fogline.engine.state.Durable;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A node: a member of its site, and its API. */
public final class SiteNode implements Closeable {
    /**
     * How to start one.
     *
     * @param member where other nodes reach it
     * @param store a folder or a URI
     */
    public record Settings(
            InetSocketAddress api,
            InetSocketAddress member,
            Joining joining,
            Path data,
            Optional<String> store,
            String token) {}

    private final ApiServer server;
    private final SiteMember member;
    private final Site site;
    private final List<Route> routes;
    private final CompletableFuture<Optional<String>> ended = new CompletableFuture<>();

    private SiteNode(ApiServer server, SiteMember member, Site site, String token, List<Route> pages) {
        this.server = server;
        this.member = member;
        this.site = site;
        FlowDrafts drafts = new FlowDrafts(site.workshop());
        routes = Stream.of(
                        NodeRoutes.of(site),
                        FlowRoutes.of(site, drafts),
                        ProcessRoutes.of(site),
                        PlanRoutes.of(site.plans()),
                        DraftRoutes.of(drafts, new SchemeShelf(site.workshop().schemes())))
                .flatMap(List::stream)
                .toList();
        member.whenExpelled(reason -> ended.complete(Optional.of(reason)));
        var unused = site.draining().left().thenAccept(ended::complete);
        server.serve(Stream.concat(routes.stream(), pages.stream()).toList(), token, site::masked);
    }

    /** Returns once it has joined its site and answers calls. It serves the {@code pages} beside its API. */
    public static SiteNode start(Settings settings, List<Route> pages, Consumer<String> log) throws IOException {
        SiteSecret secret = SiteSecret.of(settings.token());
        ApiServer server = new ApiServer(settings.api(), () -> secret);
        SiteMember member = null;
        try {
            if (secret.isWeak()
                    && (server.url().startsWith("https")
                            || !LocalAddress.isIn(settings.member().getHostString()))) {
                log.accept(
                        "warning: the token is short, and whoever reaches this node can guess at it. Make one with: openssl rand -hex 24");
            }
            MemberSettings own = new MemberSettings(
                    settings.member().getHostString(),
                    settings.member().getPort(),
                    settings.joining(),
                    secret,
                    Site.attributes(server.url()));
            member = SiteMember.start(own, settings.data(), settings.store(), Site::configure, log);
            Durable.replace(
                    settings.data().resolve("site.pem"), secret.authorityPem().getBytes(UTF_8));
            return new SiteNode(
                    server, member, new Site(member, settings.data(), settings.token(), log), settings.token(), pages);
        } catch (IOException | RuntimeException e) {
            try (server) {
                if (member != null) {
                    member.close();
                }
            }
            throw e;
        }
    }

    public String url() {
        return server.url();
    }

    /** Where other nodes reach it. */
    public String address() {
        return member.address();
    }

    public String store() {
        return member.store().toString();
    }

    public void requestStop() {
        ended.complete(Optional.empty());
    }

    /** Waits until it is asked to stop or has been drained. Throws if the site has put it out. */
    public void await() throws IOException {
        Optional<String> expelled = ended.join();
        if (expelled.isPresent()) {
            throw new IOException(expelled.get());
        }
    }

    /** Leaves gracefully. */
    @Override
    public void close() throws IOException {
        try (server) {
            site.close();
        }
    }

    List<Route> routes() {
        return routes;
    }
}
