package fogline.cli;

import fogline.api.option.Mistake;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.testing.FlowTester;
import fogline.engine.yaml.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class TestCommand implements Command {

    @Override
    public Usage usage() {
        return new Usage(
                "test",
                FlowArguments.OPERANDS,
                "Runs a flow's tests: given records in, expected records out.",
                List.of(FlowArguments.SET, Arguments.JSON),
                """
                It opens no source and no sink. A test, in the flow:
                  tests:
                    - name: a cool reading is dropped
                      given: {readings: [{device: a, temp: 20}, {device: b, temp: 90}]}
                      expect: {hot: [{device: b}]}
                """);
    }

    @Override
    public int run(Arguments arguments) {
        FlowArguments given = FlowArguments.of(arguments);
        Flow flow = given.checked(Catalog.installed(), Optional.empty());
        List<FlowTester> tests = given.showingMistakes(() -> FlowTester.of(flow));
        if (tests.isEmpty()) {
            throw new Refusal("fogline: the flow has no \"tests\". For an example, see fogline test --help.\n");
        }
        List<Map<String, Object>> reports = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        int failed = 0;
        for (FlowTester test : tests) {
            List<Mistake> failures = test.run();
            failed += failures.isEmpty() ? 0 : 1;
            reports.add(Json.object(
                    "name", test.name(), "passed", failures.isEmpty(), "failures", MistakesJson.of(failures)));
            text.append(failures.isEmpty() ? "pass  " : "FAIL  ")
                    .append(test.name())
                    .append('\n');
            text.append(Excerpts.show(failures, given.file().text()));
        }
        int passed = tests.size() - failed;
        System.out.println(
                arguments.has(Arguments.JSON)
                        ? Json.line(Json.object("passed", passed, "failed", failed, "tests", reports))
                        : text.toString() + passed + " passed, " + failed + " failed");
        return failed == 0 ? ExitStatus.DONE : ExitStatus.FAILED;
    }
}
