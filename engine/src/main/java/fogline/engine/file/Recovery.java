package fogline.engine.file;

import fogline.api.io.CannotResume;
import fogline.api.io.WriteContext;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Brings a sink's files back to a checkpoint. Making one only checks that this can be done. */
final class Recovery {
    private final FileOutput plan;
    private final StartLog startLog;
    private final boolean shadowed;
    private final List<Extent> marked;
    private final List<Extent> starts;

    /** By path: its place at the checkpoint, or else its start. */
    private final Map<String, Extent> targets = new LinkedHashMap<>();

    Recovery(FileOutput plan, WriteContext context) throws IOException {
        this.plan = plan;
        shadowed = context.reporter().custody().isShadowed();
        byte[] state = context.state();
        startLog = new StartLog(context.folder(), plan.identity(context));
        marked = state == null || state.length == 0 ? List.of() : fitting(WritePosition.read(state), context);
        starts = state == null ? List.of() : startLog.read();
        starts.forEach(start -> targets.put(start.path(), start));
        marked.forEach(extent -> targets.put(extent.path(), extent));
        for (Extent target : targets.values()) {
            target.check(plan);
        }
    }

    StartLog startLog() {
        return startLog;
    }

    /** Whether the output for this path is the sink's own, from the run that this one takes up. */
    boolean covers(String path) {
        return targets.containsKey(path);
    }

    /** Cuts the files back, and gives where those of the checkpoint go on. A crash may interrupt it at any point. */
    List<Extent> carryOut(OverwriteGuard guard) throws IOException {
        Unsynced changed = new Unsynced();
        for (Extent target : targets.values()) {
            guard.checkIsNoInput(plan.file(target.path(), target.part()));
            if (shadowed) {
                target.detach(plan, changed);
            }
            target.cutBack(plan, changed);
        }
        changed.sync();
        Set<String> kept = marked.stream().map(Extent::path).collect(Collectors.toSet());
        startLog.replace(
                starts.stream().filter(start -> kept.contains(start.path())).toList());
        return marked;
    }

    private List<Extent> fitting(WritePosition stored, WriteContext context) throws CannotResume {
        if (stored.extents().isEmpty()) {
            return List.of();
        }
        WritePosition now = WritePosition.of(plan, context, List.of());
        String path = stored.extents().get(0).path();
        if (!FileOutput.isSame(stored.output(), now.output())) {
            throw new CannotResume("the last run wrote to " + path + ", and this one has another path or \"roll\"");
        } else if (stored.framing() != now.framing()) {
            throw new CannotResume(
                    path + " was begun with other fields or in another format, so it cannot be continued");
        }
        return stored.extents();
    }
}
