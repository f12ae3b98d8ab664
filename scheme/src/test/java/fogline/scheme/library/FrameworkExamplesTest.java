package fogline.scheme.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.hazelcast.config.JoinConfig;
import com.hazelcast.core.HazelcastInstance;
import fogline.scheme.code.SourceFile;
import fogline.scheme.java.JavaFiles;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Scheme;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;

/** The examples' Java is compiled against the real frameworks, and run in them. */
class FrameworkExamplesTest {
    private static final Path EXAMPLES = Path.of("../examples/schemes/frameworks");

    @TempDir
    Path folder;

    @Test
    void springFindsTheComponentAndFillsInItsSettings() throws Exception {
        try (URLClassLoader loader = compiled("pressure-guard");
                AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext()) {
            context.setClassLoader(loader);
            context.getEnvironment()
                    .getPropertySources()
                    .addFirst(new MapPropertySource("test", Map.of("pressure.limit", "6.5")));
            context.scan("plant");
            context.refresh();
            Object guard = context.getBean("pressureGuard");
            var judge = guard.getClass().getMethod("judge", double.class);
            assertThat(judge.invoke(guard, 6.5)).isEqualTo("normal");
            assertThat(judge.invoke(guard, 7.0)).isEqualTo("above 6.5 bar");
        }
    }

    @Test
    void theEnumFindsAConstantByItsCode() throws Exception {
        try (URLClassLoader loader = compiled("severity")) {
            var ofCode = loader.loadClass("plant.Severity").getMethod("ofCode", int.class);
            assertThat(ofCode.invoke(null, 20)).hasToString("WARNING");
            assertThatThrownBy(() -> ofCode.invoke(null, 5)).hasRootCauseMessage("no severity has the code 5");
        }
    }

    @Test
    void theFactorysMemberRunsTheTask() throws Exception {
        System.setProperty("hazelcast.logging.type", "none");
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = compiled("member-factory", "peak-task")) {
            // The member's threads find the task's class by this.
            Thread.currentThread().setContextClassLoader(loader);
            HazelcastInstance member = (HazelcastInstance) loader.loadClass("plant.MemberFactory")
                    .getMethod("start", String.class, int.class)
                    .invoke(null, "plant", 0);
            try {
                JoinConfig join = member.getConfig().getNetworkConfig().getJoin();
                assertThat(join.isAutoDetectionEnabled()
                                || join.getMulticastConfig().isEnabled())
                        .isFalse();
                assertThat(member.getConfig().getProperty("hazelcast.phone.home.enabled"))
                        .isEqualTo("false");
                assertThat(member.getCluster().getLocalMember().getAddress().getHost())
                        .isEqualTo("127.0.0.1");
                member.<Double>getList("readings").addAll(List.of(3.5, 9.25, -1.0));
                Callable<?> task = (Callable<?>) loader.loadClass("plant.PeakTask")
                        .getConstructor(String.class)
                        .newInstance("readings");
                assertThat(member.getExecutorService("tasks").submit(task).get())
                        .isEqualTo(9.25);
            } finally {
                member.getLifecycleService().terminate();
            }
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    private URLClassLoader compiled(String... names) throws IOException {
        Path elements = EXAMPLES.resolve("elements.yaml");
        Library library = Library.standard().with(elements, Files.readString(elements));
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        for (String name : names) {
            Scheme scheme = SchemeReader.scheme(name, Files.readString(EXAMPLES.resolve(name + ".saa")), library);
            SourceFile file = JavaFiles.of(Program.of(scheme, library), "plant").get(0);
            arguments.add(Files.writeString(
                            folder.resolve(Path.of(file.path()).getFileName()),
                            file.code().text())
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()});
    }
}
