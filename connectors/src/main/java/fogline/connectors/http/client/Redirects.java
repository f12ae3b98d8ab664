package fogline.connectors.http.client;

import java.io.IOException;
import java.net.URI;
import java.util.Set;

/** Which redirects are followed, and where credentials may go with them. */
public final class Redirects {
    public static final int MOST = 10;
    public static final Set<Integer> OF_GET = Set.of(301, 302, 303, 307, 308);

    /** The other redirects may lead to a login page, whose 200 would pass for a delivery. */
    public static final Set<Integer> OF_POST = Set.of(307, 308);

    private Redirects() {}

    public static URI resolve(URI from, String location) throws IOException {
        try {
            URI next = from.resolve(location);
            if (next.getHost() != null && (isSecure(next) || from.getScheme().equalsIgnoreCase(next.getScheme()))) {
                return next;
            }
            throw new IOException("it redirects to an address that is not https");
        } catch (IllegalArgumentException e) {
            throw new IOException("it redirects to an address that is not valid", e);
        }
    }

    /** A move from the usual port of http to that of https counts as the same server. */
    public static boolean isSameServer(URI from, URI to) {
        return from.getHost().equalsIgnoreCase(to.getHost())
                && (port(from) == port(to) || (port(from) == 80 && port(to) == 443 && isSecure(to)));
    }

    private static int port(URI uri) {
        int usual = isSecure(uri) ? 443 : 80;
        return uri.getPort() < 0 ? usual : uri.getPort();
    }

    private static boolean isSecure(URI uri) {
        return "https".equalsIgnoreCase(uri.getScheme());
    }
}
