package fogline.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/**
 * What the build runs to fill the class-data archive: a command, as usual, and before it the classes of Kafka's clients.
 * Loading those takes half a second of each start, and the build has no broker with which to use them.
 */
public final class WarmUp {
    private static final Pattern USED = Pattern.compile(
            "(?!.*(Share|Streams|Async|Mock|JsonConverter|events/|oauthbearer|kerberos))org/apache/kafka/(clients|common)/.*\\.class");

    private WarmUp() {}

    /** The first argument is the jar of Kafka's clients, and the rest are the command's. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        try (JarFile jar = new JarFile(arguments[0])) {
            for (String file : jar.stream()
                    .map(JarEntry::getName)
                    .filter(USED.asMatchPredicate())
                    .toList()) {
                String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
                Class.forName(name, false, WarmUp.class.getClassLoader());
            }
        }
        Fogline.main(Arrays.copyOfRange(arguments, 1, arguments.length));
    }
}
