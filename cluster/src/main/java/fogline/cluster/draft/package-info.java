/** Flows and schemes that are being edited: checking them, changing them by forms, and trying them. It loads nothing of Hazelcast. */
@NullMarked
package fogline.cluster.draft;

import org.jspecify.annotations.NullMarked;
