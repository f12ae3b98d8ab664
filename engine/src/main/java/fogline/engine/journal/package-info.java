/** The journal of a flow's runs. A host tells a {@link fogline.engine.journal.Journal} what happens, which appends it to capped files. {@link fogline.engine.journal.History} works the outcomes out from those files. */
@NullMarked
package fogline.engine.journal;

import org.jspecify.annotations.NullMarked;
