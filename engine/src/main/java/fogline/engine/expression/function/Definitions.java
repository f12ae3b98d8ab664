package fogline.engine.expression.function;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Collects the definitions of one family. Of those with the same name, a call takes the first that fits. */
final class Definitions {
    private final List<Definition> all = new ArrayList<>();

    void add(String signature, String help, Body body) {
        addPrepared(signature, help, preparation -> body);
    }

    void addSeeingNulls(String signature, String help, Body body) {
        all.add(new Definition(Signature.of(signature), help, true, preparation -> body));
    }

    void addPrepared(String signature, String help, Function<Preparation, Body> body) {
        all.add(new Definition(Signature.of(signature), help, false, body));
    }

    List<Definition> toList() {
        return List.copyOf(all);
    }
}
