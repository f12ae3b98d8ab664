package fogline.analytics.sentiment;

import java.io.IOException;

/** A slow model that a plug-in brings, and that a flow chooses by name. It is found by {@link java.util.ServiceLoader}. */
public interface NamedModel {

    String CORENLP = "corenlp";

    /** Any name but {@link #CORENLP} is taken for that of a file. */
    String name();

    /** Called as a flow starts, and not when it is checked. An exception ends the run. */
    Scorer load() throws IOException;

    /** Many threads call it at once. */
    interface Scorer {
        /** The same text always has the same level. */
        Level levelOf(String text) throws InterruptedException;
    }
}
