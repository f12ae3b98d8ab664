package fogline.connectors.http.resume;

import fogline.api.option.Option;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import java.util.List;
import java.util.stream.Collectors;

/** What the options of the rules have in common. */
final class RuleOptions {
    static final Option<String> PARAMETER = Option.required(
            "parameter",
            Shapes.TEXT.where(
                    name -> name.matches("[\\w.~-]+"), "a parameter's name has letters, digits and _ . ~ - only."),
            "The name of the query parameter.");
    static final Shape<List<KeyPath>> ID =
            Shapes.listOf(KeyPath.SHAPE).where(paths -> !paths.isEmpty(), "name at least one key.");

    private RuleOptions() {}

    static String show(List<KeyPath> paths) {
        return paths.stream().map(path -> '"' + path.text() + '"').collect(Collectors.joining(" and "));
    }
}
