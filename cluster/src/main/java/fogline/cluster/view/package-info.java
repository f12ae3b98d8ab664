/** What the API shows of a flow, whoever runs it. It loads nothing of Hazelcast. */
@NullMarked
package fogline.cluster.view;

import org.jspecify.annotations.NullMarked;
