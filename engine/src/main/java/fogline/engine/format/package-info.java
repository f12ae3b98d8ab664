/** What all text formats share: cutting a stream into chunks of records, and reading a field's text into its column. */
@NullMarked
package fogline.engine.format;

import org.jspecify.annotations.NullMarked;
