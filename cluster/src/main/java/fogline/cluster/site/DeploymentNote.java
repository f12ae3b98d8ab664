package fogline.cluster.site;

import fogline.cluster.store.Deployment;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What a site notes beside a deployment. */
enum DeploymentNote {
    DIGEST,
    SINCE,
    FOLDER,
    /** Where the rejects go, if not to the state folder. */
    REJECTS,
    /** Present once this revision has stored a checkpoint. */
    STARTED,
    FAILURE,
    MOVED_TO,
    /** What has been asked of its pools since it was deployed. */
    POOLS,
    /** The plan that it is a micro-flow of. */
    PLAN,
    /** The {@link FlowTally} with which it ended. */
    TALLY;

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    Optional<String> in(Deployment deployment) {
        return Optional.ofNullable(deployment.notes().get(key()));
    }

    Deployment added(Deployment deployment, String value) {
        Map<String, String> notes = new HashMap<>(deployment.notes());
        notes.put(key(), value);
        return deployment.withNotes(notes);
    }
}
