/** From the text of a YAML file to settings that know their place, with variables filled. */
@NullMarked
package fogline.engine.yaml;

import org.jspecify.annotations.NullMarked;
