package fogline.scheme.compile;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.scheme.code.Code;
import fogline.scheme.code.SourceFile;
import fogline.scheme.tree.Node;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExecutableTest {
    @Test
    void nothingHoldsOnToAProgramThatHasRun() throws IOException {
        WeakReference<Executable> program = afterRunning();
        System.gc();
        assertThat(program.get()).isNull();
    }

    private static WeakReference<Executable> afterRunning() throws IOException {
        Code code =
                Code.of("class Hi { public static void main(String[] none) { System.out.print(42); } }", Node.NOWHERE);
        try (Executable program =
                new Executable(new JavaToolchain(List.of()), List.of(new SourceFile("Hi.java", code)), List.of("Hi"))) {
            assertThat(program.run(List.of(), true).output()).isEqualTo("42");
            return new WeakReference<>(program);
        }
    }
}
