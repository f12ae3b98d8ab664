/** Stanford CoreNLP as a model of the {@code sentiment} step. A program that includes this falls under the GPL. */
@NullMarked
package fogline.corenlp;

import org.jspecify.annotations.NullMarked;
