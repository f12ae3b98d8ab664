package fogline.analytics.sentiment;

/** Stands in for the plug-in: a text's score is its length, modulo five. */
public final class LengthModel implements NamedModel {
    @Override
    public String name() {
        return CORENLP;
    }

    @Override
    public Scorer load() {
        return text -> Level.values()[text.length() % Level.values().length];
    }
}
