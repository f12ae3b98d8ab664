/** Running a flow within another Java program. Unlike the rest of the engine, this package stays compatible. */
@NullMarked
package fogline.engine.embed;

import org.jspecify.annotations.NullMarked;
