package fogline.cluster.member;

import fogline.api.data.Names;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a node finds the others of its site. */
public sealed interface Joining {
    /** With none, the node starts a site that others may join. */
    record Addresses(List<String> hostPorts) implements Joining {
        private static final Pattern ADDRESS = Pattern.compile("(\\[[\\w:.%]+]|[\\p{L}\\p{N}._-]+):(\\d{1,5})");
        private static final int LAST_PORT = 65_535;

        public Addresses {
            hostPorts = List.copyOf(hostPorts);
            hostPorts.forEach(Addresses::socket);
        }

        List<InetSocketAddress> sockets() {
            return hostPorts.stream().map(Addresses::socket).toList();
        }

        /** Not yet resolved. */
        static InetSocketAddress socket(String hostPort) {
            Matcher parts = ADDRESS.matcher(hostPort);
            int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
            if (port < 1 || port > LAST_PORT) {
                throw new IllegalArgumentException("\"" + hostPort + "\" is no address of a node. Write HOST:PORT,"
                        + " with that node's --port, or \"multicast\" or \"ec2\".");
            }
            return InetSocketAddress.createUnresolved(parts.group(1), port);
        }
    }

    record Multicast() implements Joining {}

    /** The properties are those of Hazelcast's AWS discovery. */
    record Ec2(Map<String, String> properties) implements Joining {
        private static final List<String> NAMES =
                List.of("tag-key", "tag-value", "security-group-name", "region", "iam-role", "hz-port");

        public Ec2 {
            properties = Map.copyOf(properties);
            for (String name : properties.keySet()) {
                if (!NAMES.contains(name)) {
                    throw new IllegalArgumentException(
                            "ec2 has no setting \"" + name + "\". " + Names.hint(name, NAMES));
                }
            }
        }
    }

    /** Reads {@code HOST:PORT,…}, {@code multicast} or {@code ec2[:NAME=VALUE,…]}. */
    static Joining parse(String text) {
        if (text.equals("multicast")) {
            return new Multicast();
        }
        if (!text.matches("ec2|ec2:\\D.*")) {
            return new Addresses(
                    text.isBlank() ? List.of() : List.of(text.strip().split("\\s*,\\s*", -1)));
        }
        Map<String, String> properties = new HashMap<>();
        for (String pair : text.equals("ec2")
                ? new String[0]
                : text.substring("ec2:".length()).split(",", -1)) {
            String[] sides = pair.split("=", 2);
            if (sides.length < 2) {
                throw new IllegalArgumentException("after \"ec2:\", write settings as NAME=VALUE, joined by commas.");
            }
            properties.put(sides[0], sides[1]);
        }
        return new Ec2(properties);
    }
}
