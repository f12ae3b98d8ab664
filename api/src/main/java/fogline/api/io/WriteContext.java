package fogline.api.io;

import java.nio.file.Path;
import java.util.List;

/**
 * What a sink is told as it opens.
 *
 * @param folder the sink's own part of the state folder, which may not exist yet
 * @param inputs every file that the flow reads
 * @param inputIdentity equal for two runs that read the same input; empty if that cannot be known
 */
public record WriteContext(Path folder, List<Path> inputs, String inputIdentity) {}
