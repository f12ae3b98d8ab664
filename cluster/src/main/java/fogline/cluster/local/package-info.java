/** One flow under {@code fogline run}, as the API shows it. It loads nothing of Hazelcast. */
@NullMarked
package fogline.cluster.local;

import org.jspecify.annotations.NullMarked;
