/** From a post as people write it to the hashed features that a model weighs. A change here changes what stored models mean, so it needs a new version of their format. */
@NullMarked
package fogline.analytics.text;

import org.jspecify.annotations.NullMarked;
