package fogline.scheme.cpp;

import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Program;

/** What writing C++ needs to know of a whole program. */
record Analysis(Program program, CppNames names, Effects effects, CollectionFlow flow, Bounds bounds) {
    static Analysis of(Program program) {
        Effects effects = new Effects(program);
        CollectionFlow flow = new CollectionFlow(program, effects);
        CopyCheck.run(flow);
        return new Analysis(program, new CppNames(program), effects, flow, new Bounds(program));
    }

    Facts facts() {
        return program.facts();
    }
}
