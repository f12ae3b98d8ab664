package fogline.cluster.draft;

import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.cluster.view.StepOutline;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.WrittenStep;
import fogline.engine.reference.FlowSchema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The verbs and their options, as forms need them. */
public final class Verbs {
    /** A verb, with all the options that a step of it may have. */
    public record Verb(String name, String help, String kind, List<Field> options) {}

    /**
     * An option.
     *
     * @param structured whether its value is given as YAML; any other is plain text
     * @param beside whether it stands beside the verb, and not under it
     */
    public record Field(
            String name,
            String help,
            String shape,
            boolean required,
            Optional<String> fallback,
            List<String> choices,
            boolean structured,
            boolean beside) {}

    private final List<Declaration> declarations;
    private final List<Verb> all;

    Verbs(Catalog catalog) {
        declarations = catalog.verbs().stream()
                .map(verb -> FlowSchema.withAllOptions(verb, catalog))
                .toList();
        all = declarations.stream().map(Verbs::verb).toList();
    }

    public List<Verb> all() {
        return all;
    }

    Optional<Verb> find(String name) {
        return all.stream().filter(verb -> verb.name().equals(name)).findFirst();
    }

    Declaration declaration(Verb verb) {
        return declarations.get(all.indexOf(verb));
    }

    private static Verb verb(Declaration verb) {
        Stream<Field> beside = WrittenStep.DECLARATION.options().stream()
                .filter(option -> !option.name().equals("from"))
                .map(option -> field(option, true));
        return new Verb(
                verb.name(),
                verb.help(),
                StepOutline.kindOf(verb.name()),
                Stream.concat(verb.options().stream().map(option -> field(option, false)), beside)
                        .toList());
    }

    private static Field field(Option<?> option, boolean beside) {
        Map<String, Object> schema = option.shape().schema().get();
        String shape = option.shape().name();
        boolean structured = schema.isEmpty() || schema.toString().matches("(?s).*type=\\[?(object|array).*");
        List<String> choices = schema.toString().contains("enum=") && !structured && shape.contains(" or ")
                ? List.of(shape.split(" or ", -1))
                : List.of();
        return new Field(
                option.name(),
                option.help(),
                shape,
                option.required(),
                Optional.ofNullable(option.fallback()),
                choices,
                structured,
                beside);
    }
}
