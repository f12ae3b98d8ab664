package fogline.planner.container;

import fogline.planner.split.Rebasing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A micro-flow's container, as Compose and Kubernetes both see it.
 *
 * @param owner {@code UID:GID} of the flow's folder, unless that is root or cannot be told
 */
record ContainerWorkload(String name, Service service, Survey survey, Mounts mounts, Optional<String> owner) {
    /** Fogline gives up on a clean stop after 20 s. */
    static final int GRACE_SECONDS = 30;

    static ContainerWorkload of(String name, Service service, String via, Path out) {
        Survey survey = new Survey(service, via);
        Path folder = out.toAbsolutePath().resolve(survey.folder).normalize();
        return new ContainerWorkload(name, service, survey, Mounts.of(survey, folder), owner(folder));
    }

    /** Both Compose and Kubernetes read {@code $$} as a dollar sign. */
    static String literal(String text) {
        return text.replace("$", "$$");
    }

    List<String> arguments() {
        return List.of("run", literal(Image.FLOWS + "/" + service.file()), "--state", Image.STATE + "/" + name);
    }

    /** The variables that the container itself settles. */
    Map<String, String> fixedVariables() {
        Map<String, String> variables = new LinkedHashMap<>();
        variables.put(Rebasing.VARIABLE, literal(mounts.home()));
        if (!survey.ports.isEmpty()) {
            variables.put("FOGLINE_LISTEN_HOST", "0.0.0.0");
        }
        return variables;
    }

    /** If so, that input is kept open. An empty one would finish the part for good. */
    boolean readsStandardInput() {
        return !survey.standardReaders.isEmpty();
    }

    List<Variable> brokerVariables() {
        return survey.variables.stream().filter(survey::isBroker).toList();
    }

    /** Their values are never written down here: any may be a secret. */
    List<Variable> ownVariables() {
        return survey.variables.stream()
                .filter(each -> !survey.isBroker(each) && !fixedVariables().containsKey(each.name()))
                .toList();
    }

    Stream<String> notices() {
        List<String> notices = new ArrayList<>();
        survey.localCallers.forEach(step -> notices.add("step \"" + step
                + "\" calls a loopback address, which is the container's own. Give it another, through a variable."));
        survey.standardReaders.forEach(step -> notices.add("step \"" + step
                + "\" reads standard input, and waits until you attach to it. A file or a broker is easier."));
        if (!survey.programs.isEmpty()) {
            notices.add("the image must hold "
                    + String.join(", ", survey.programs.stream().limit(5).toList())
                    + (survey.programs.size() > 5 ? " and more" : "") + ". Build it with a BASE that does.");
        }
        if (survey.ports.stream().anyMatch(port -> port.number().isEmpty())) {
            notices.add("a port is not known until it runs. Give its variable a default, so that it can be opened.");
        }
        if (owner.isEmpty() && mounts.all().stream().anyMatch(Mounts.Mount::writable)) {
            notices.add("it runs as user " + Image.USER + ", who must be allowed to write where its files go.");
        }
        return notices.stream().map(notice -> "in the container of \"" + service.part() + "\", " + notice);
    }

    private static Optional<String> owner(Path folder) {
        try {
            Map<String, Object> ids = Files.readAttributes(folder, "unix:uid,gid");
            return Objects.equals(ids.get("uid"), 0)
                    ? Optional.empty()
                    : Optional.of(ids.get("uid") + ":" + ids.get("gid"));
        } catch (IOException | UnsupportedOperationException e) {
            return Optional.empty();
        }
    }
}
