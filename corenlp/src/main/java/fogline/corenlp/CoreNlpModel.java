package fogline.corenlp;

import com.google.auto.service.AutoService;
import fogline.analytics.sentiment.NamedModel;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** {@code model: corenlp}. It loads none of CoreNLP until a flow runs, and then one copy for all flows. */
@AutoService(NamedModel.class)
public final class CoreNlpModel implements NamedModel {
    /** The models, and the longest sentence beside them. */
    private static final int LEAST_HEAP_MEBIBYTES = 450;

    private static @Nullable Scorer loaded;

    @Override
    public String name() {
        return CORENLP;
    }

    @Override
    public Scorer load() throws IOException {
        return shared();
    }

    private static synchronized Scorer shared() throws IOException {
        int heap = (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() >> 20);
        if (heap < LEAST_HEAP_MEBIBYTES) {
            throw new IOException("CoreNLP needs a heap of 512 MiB, and Java has " + heap
                    + " MiB. Set FOGLINE_JAVA_OPTS=-Xmx512m or more, or use the built-in model.");
        }
        if (loaded == null) {
            loaded = new SentenceScorer(heap);
        }
        return loaded;
    }
}
