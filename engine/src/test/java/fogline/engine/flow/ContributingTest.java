package fogline.engine.flow;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.io.Connector;
import fogline.api.step.StepType;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.harness.Flows;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContributingTest {
    @TempDir
    Path folder;

    @Test
    void theStepAndTheConnectorOfThePageCompileAndRun() throws Exception {
        List<String> sources = blocks("java");
        assertThat(sources).hasSize(2);
        Path step = Files.writeString(folder.resolve("PresentStep.java"), sources.get(0));
        Path connector = Files.writeString(folder.resolve("RangeConnector.java"), sources.get(1));
        String[] arguments = {"-proc:none", "-d", folder.toString(), step.toString(), connector.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Endpoints installed = Flows.CATALOG.endpoints();
            Catalog catalog = new Catalog(
                    with(
                            Flows.CATALOG.steps(),
                            loader.loadClass("fogline.engine.step.row.PresentStep")
                                    .asSubclass(StepType.class)),
                    new Endpoints(
                            with(
                                    installed.connectors(),
                                    loader.loadClass("fogline.connectors.range.RangeConnector")
                                            .asSubclass(Connector.class)),
                            installed.formats()));
            Flows.run(new FlowFile(folder.resolve("flow.yaml"), blocks("yaml").get(0))
                    .check(catalog, Map.of(), Optional.empty()));
        }

        assertThat(Files.readAllLines(folder.resolve("out.csv")))
                .containsExactly("n,round", "0,0", "2000,2000", "4000,4000");
    }

    private static List<String> blocks(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(Files.readString(Path.of("../CONTRIBUTING.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static <T> List<T> with(List<T> installed, Class<? extends T> added) throws ReflectiveOperationException {
        return Stream.concat(
                        installed.stream(), Stream.of(added.getConstructor().newInstance()))
                .toList();
    }
}
