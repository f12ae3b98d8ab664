package fogline.engine.endpoint;

import fogline.api.io.SinkPlan;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Setting;
import fogline.api.step.Input;

/** The {@code write} step. */
public final class Writing {
    public static final Declaration DECLARATION = Declaration.of(
                    "write",
                    "Sends records out of the flow, in order. Its connector and its format add further options.")
            .withExample("write: {uri: \"out/{site}.csv\", if_exists: replace}\n")
            .takes(Endpoints.URI, Endpoints.FORMAT)
            .written(Declaration.Form.MAP_OR_VALUE);

    private Writing() {}

    public static SinkPlan plan(Endpoints.Resolved resolved, Input input) {
        return resolved.connector().sink(resolved.endpoint(), input);
    }

    public static Endpoints.Resolved resolve(Setting setting, Endpoints endpoints, Mistakes mistakes) {
        return endpoints.resolve(DECLARATION, Endpoints.Direction.WRITE, setting, mistakes);
    }
}
