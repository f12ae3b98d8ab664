package fogline.planner.sites;

import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a source gives at one site.
 *
 * @param records in a second
 * @param size of one record, in bytes
 */
public record Rate(Optional<Double> records, Optional<Long> size) {
    public static final Rate UNKNOWN = new Rate(Optional.empty(), Optional.empty());

    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,12}(?:\\.\\d+)?) *(?:/ *(s|m|min|h|d))?");
    private static final Map<String, Integer> SECONDS = Map.of("m", 60, "min", 60, "h", 3600, "d", 86_400);

    private static final Option<Double> RATE = Option.optional(
            "rate", Shapes.SCALAR.named("rate").map(Rate::perSecond), "How many records come, as in `200/s` or `5/m`.");
    private static final Option<Long> SIZE =
            Option.optional("size", Quantities.SIZE, "The size of one record, where there is no sample.");

    static final Shape<Rate> SHAPE = Shapes.group(Declaration.of("a rate", "What a source gives at each of its sites.")
                    .takes(RATE, SIZE)
                    .written(Declaration.Form.MAP_OR_VALUE))
            .map(options -> new Rate(options.find(RATE), options.find(SIZE)));

    Rate or(Rate general) {
        return new Rate(records.or(general::records), size.or(general::size));
    }

    private static double perSecond(Scalar written) {
        Matcher parts = WRITTEN.matcher(written.text().strip());
        if (!parts.matches()) {
            throw written.mistake(written + " is not a number of records. Write one such as 200/s, 5/m or 1/h.");
        }
        return Quantities.DECIMAL.read(written.withText(parts.group(1)))
                / SECONDS.getOrDefault(String.valueOf(parts.group(2)), 1);
    }
}
