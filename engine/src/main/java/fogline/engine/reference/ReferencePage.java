package fogline.engine.reference;

import fogline.api.data.Names;
import fogline.api.io.Format;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.engine.aggregate.AggregateFunction;
import fogline.engine.endpoint.FieldDeclarations;
import fogline.engine.expression.ExpressionReference;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.FlowFile;
import fogline.engine.flow.TestCase;
import fogline.engine.flow.WrittenStep;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The reference, in Markdown. */
public final class ReferencePage {
    private static final List<String> CHAPTERS =
            List.of("Flows", "Steps", "Connectors", "Formats", "Expressions", "Aggregates");

    private final StringBuilder page = new StringBuilder();

    private ReferencePage() {}

    public static String of(Catalog catalog) {
        ReferencePage reference = new ReferencePage();
        reference.write(catalog);
        return reference.page.toString().strip() + "\n";
    }

    private void write(Catalog catalog) {
        block("# Reference");
        block(
                "`fogline reference` prints this page from the declarations that the checks use. [Writing flows](flows.md) explains the ideas.");
        block(links(CHAPTERS.stream()));
        block("## Flows");
        describe(FlowFile.DECLARATION);
        section("Beside the verb", WrittenStep.DECLARATION);
        section("Fields", FieldDeclarations.FIELD);
        section("Tests", TestCase.DECLARATION);
        block("## Steps");
        List<Declaration> verbs =
                catalog.verbs().stream().sorted(Declaration.BY_NAME).toList();
        block(links(verbs.stream().map(Declaration::name)));
        verbs.forEach(verb -> section(verb.name(), verb));
        block("## Connectors");
        catalog.endpoints().connectors().stream()
                .sorted(Comparator.comparing(connector -> connector.schemes().get(0)))
                .forEach(connector -> bothWays(connector.reading(), connector.writing()));
        block("## Formats");
        List<Format> formats = catalog.endpoints().formats().stream()
                .sorted(Comparator.comparing(Format::reading, Declaration.BY_NAME))
                .toList();
        for (Format format : formats) {
            bothWays(Optional.of(format.reading()), Optional.of(format.writing()));
            block("Extensions: "
                    + format.extensions().stream()
                            .map(each -> "`." + each + "`")
                            .collect(Collectors.joining(", ")) + ".");
        }
        writeExpressions();
    }

    private void writeExpressions() {
        block("## Expressions");
        block(ExpressionReference.INTRODUCTION);
        for (ExpressionReference.Section section : ExpressionReference.sections()) {
            block("### " + section.title());
            table(
                    List.of("form", "gives", "meaning"),
                    section.entries().stream()
                            .map(entry ->
                                    List.of("`" + entry.usage() + "`", "`" + entry.result() + "`", entry.help())));
        }
        block("## Aggregates");
        block(AggregateFunction.INTRODUCTION);
        table(
                List.of("form", "meaning"),
                Arrays.stream(AggregateFunction.values())
                        .map(function -> List.of("`" + function.usage() + "`", function.help())));
    }

    private void bothWays(Optional<Declaration> reading, Optional<Declaration> writing) {
        block("### " + reading.or(() -> writing).orElseThrow().name());
        reading.ifPresent(way -> describe("**Reading.** ", way));
        writing.ifPresent(way -> describe("**Writing.** ", way));
    }

    private void section(String title, Declaration declaration) {
        block("### " + title);
        describe(declaration);
    }

    private void describe(Declaration declaration) {
        describe("", declaration);
    }

    private void describe(String lead, Declaration declaration) {
        block(lead + declaration.help());
        if (!declaration.example().isEmpty()) {
            block("```yaml\n" + declaration.example().strip() + "\n```");
        }
        if (declaration.form() == Declaration.Form.VALUE) {
            block(declaration.options().get(0).help());
        } else if (!declaration.options().isEmpty()) {
            table(
                    List.of("option", "value", "meaning"),
                    declaration.options().stream().map(ReferencePage::row));
        }
    }

    private static List<String> row(Option<?> option) {
        String fallback = option.fallback() == null ? "" : " Default: `" + option.fallback() + "`.";
        return List.of(
                "`" + option.name() + "`",
                option.shape().name(),
                (option.required() ? "Required. " : "") + option.help() + fallback);
    }

    private void table(List<String> headings, Stream<List<String>> rows) {
        block(Stream.concat(Stream.of(headings, Collections.nCopies(headings.size(), "---")), rows)
                .map(cells -> cells.stream()
                        .map(cell -> cell.replace("|", "\\|").replace('\n', ' '))
                        .collect(Collectors.joining(" | ", "| ", " |")))
                .collect(Collectors.joining("\n")));
    }

    private static String links(Stream<String> headings) {
        return headings.map(heading -> "[" + heading + "](#" + Names.fold(heading) + ")")
                .collect(Collectors.joining(" · "));
    }

    private void block(String text) {
        page.append(text.strip()).append("\n\n");
    }
}
