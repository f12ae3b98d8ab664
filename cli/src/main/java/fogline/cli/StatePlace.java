package fogline.cli;

import fogline.api.option.FlowException;
import fogline.api.option.Shapes;
import fogline.engine.checkpoint.CheckpointStore;
import fogline.engine.checkpoint.Home;
import fogline.engine.flow.Flow;
import fogline.engine.flow.StateFolder;
import fogline.engine.mirror.LocalCopy;
import fogline.engine.mirror.Mirror;
import fogline.engine.mirror.StateAddress;
import fogline.engine.yaml.Variables;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** Where the user wants a run's state: in a folder, or in a store from which the flow can move. */
final class StatePlace implements Closeable {
    static final Option STATE = Arguments.valued(
            "state",
            "DIR|URI",
            "Where state and rejects are kept: a folder, or kafka://HOST:PORT[/TOPIC]. Default: .fogline/NAME beside the flow.");
    static final Option LOCAL = Arguments.valued(
            "local",
            "DIR",
            "Where this machine keeps its copy of state that is in Kafka. Default: .fogline beside the flow.");

    private final Arguments arguments;
    private final @Nullable StateAddress address;
    private final @Nullable LocalCopy copy;
    private @Nullable Mirror mirror;

    private StatePlace(Arguments arguments, @Nullable StateAddress address, @Nullable LocalCopy copy) {
        this.arguments = arguments;
        this.address = address;
        this.copy = copy;
    }

    static StatePlace of(Arguments arguments, FlowArguments given) throws IOException {
        Optional<Path> local = arguments.path(LOCAL);
        if (arguments.text(STATE).filter(StateAddress::isOne).isEmpty()) {
            if (local.isPresent()) {
                throw arguments.wrong(
                        "--local goes with --state kafka://HOST:PORT. For state in a folder, use --state DIR.");
            }
            return new StatePlace(arguments, null, null);
        }
        Variables variables = new Variables(given.variables(), System.getenv());
        StateAddress address = arguments
                .find(STATE, Shapes.SCALAR.map(uri -> StateAddress.read(uri, variables)))
                .orElseThrow();
        Path file = given.file().path();
        return new StatePlace(
                arguments,
                address,
                LocalCopy.open(local.orElse(file.resolveSibling(".fogline")), String.valueOf(file.getFileName())));
    }

    /** Empty for the usual one. */
    Optional<Path> folder() {
        return copy == null ? arguments.path(STATE) : Optional.of(copy.folder());
    }

    Home home(Flow flow, boolean fresh, Consumer<String> notices) throws IOException {
        if (address == null) {
            return Home.FOLDER;
        }
        if (!flow.canResume()) {
            throw arguments.wrong(
                    "this flow reads standard input or a pipe, so it cannot move. Leave out --state, or give a folder.");
        }
        try {
            mirror = new Mirror(
                    flow.state().path(), address.store().log(address.endpoint(), flow.name(), notices), notices);
            Path usual = StateFolder.usual(Path.of(arguments.operand(0)), flow.name());
            if (!fresh && CheckpointStore.newestIn(usual).isPresent()) {
                mirror.insteadOf(usual);
            }
            return mirror;
        } catch (FlowException e) {
            throw arguments.wrong(STATE, e);
        }
    }

    boolean hasYielded() {
        return mirror != null && mirror.hasYielded();
    }

    boolean isDisplaced() {
        return mirror != null && mirror.isDisplaced();
    }

    @Override
    public void close() throws IOException {
        try (copy) {
            if (mirror != null) {
                mirror.close();
            }
            if (copy != null && (hasYielded() || isDisplaced())) {
                copy.discard();
            }
        }
    }
}
