/** CSV, as RFC 4180 has it and as spreadsheets and loggers save it. */
@NullMarked
package fogline.engine.format.csv;

import org.jspecify.annotations.NullMarked;
