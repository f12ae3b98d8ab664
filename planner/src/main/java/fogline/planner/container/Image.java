package fogline.planner.container;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The image that all of a flow's services share. It is built from their folder alone, with no download but its base. */
final class Image {
    static final String FLOWS = "/opt/fogline";
    static final String STATE = "/state";
    static final String HOME = "/home/fogline";
    static final int USER = 10_001;

    private static final String DOCKERFILE = """
            # Runs any micro-flow of this folder. Build it here: docker build -t NAME .
            # For the programs of exec steps, pass --build-arg BASE=IMAGE, with Java 17 or later.
            ARG BASE=eclipse-temurin:17-jre
            FROM $BASE

            # A new volume takes these rights, so that a service may run as any user.
            RUN mkdir -p %2$s %3$s && chmod 1777 %2$s
            COPY --chmod=755 %4$s/ %1$s/%4$s/
            COPY --chmod=755 entrypoint.sh *.yaml %1$s/

            USER %5$s:%5$s
            WORKDIR %3$s
            VOLUME %2$s
            ENTRYPOINT ["/bin/sh", "%1$s/entrypoint.sh"]
            CMD ["--help"]
            """.formatted(FLOWS, STATE, Mounts.ROOT, Containers.PROGRAM, USER);

    private static final String ENTRYPOINT = """
            #!/bin/sh
            # Runs Fogline, and ends with 0 only if the work is done, which is how a scheduler reads it.
            lib=$(dirname "$0")/%s
            export LC_ALL=C.UTF-8
            exec 3<&0
            # shellcheck disable=SC2086
            java @"$lib/java.options" -Duser.home=%s ${FOGLINE_JAVA_OPTS:-} -cp "$lib/*" fogline.cli.Fogline "$@" <&3 &

            # A run that is stopped takes a checkpoint, but it is not done.
            trap 'kill $!; wait $!; exit 143' TERM INT
            wait $!
            status=$?

            # 3 means done, with rejects. The log tells of them.
            [ "$status" -eq 3 ] || exit "$status"
            """.formatted(Containers.PROGRAM, HOME);

    private Image() {}

    static Map<String, String> files(List<Service> services, boolean needsCompiler) {
        // A sign in a name might mean something in a pattern; "?" fits it in any case.
        String flows = services.stream()
                .map(service -> "!" + service.file().replaceAll("[^A-Za-z0-9._-]", "?") + "\n")
                .collect(Collectors.joining());
        Map<String, String> files = new LinkedHashMap<>();
        files.put("Dockerfile", needsCompiler ? DOCKERFILE.replace("17-jre", "17-jdk") : DOCKERFILE);
        files.put(
                ".dockerignore",
                "# Nothing else in this folder, such as data or .env, gets into the image.\n*\n!" + Containers.PROGRAM
                        + "\n!entrypoint.sh\n" + flows);
        files.put("entrypoint.sh", ENTRYPOINT);
        return files;
    }
}
