/** The files that a flow's text names, for a container that mounts them and a site that is sent them. */
@NullMarked
package fogline.planner.files;

import org.jspecify.annotations.NullMarked;
