package fogline.engine.flow;

import fogline.api.option.Declaration;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Place;
import fogline.api.option.Quantities;
import fogline.api.option.Setting;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import java.util.List;
import java.util.Map;

/**
 * One of a flow's tests.
 *
 * @param given the records of each source
 * @param expect the records that leave each named step
 */
public record TestCase(
        String name,
        Place place,
        List<Named<List<Setting.Mapping>>> given,
        List<Named<List<Setting.Mapping>>> expect,
        long rejects) {
    private static final Shape<List<Named<List<Setting.Mapping>>>> RECORDS = Shapes.mapOf(
                    Shapes.listOf(new Shape<>("record", () -> Map.of("type", "object"), Shapes::mapping)))
            .named("map of step to records");

    private static final Option<String> NAME = Option.required("name", Shapes.TEXT, "What the test shows.");
    private static final Option<List<Named<List<Setting.Mapping>>>> GIVEN = Option.required(
            "given",
            RECORDS,
            "The records of each `read` step, by their declared field names, with timestamps in ISO 8601. A source left out is empty.");
    private static final Option<List<Named<List<Setting.Mapping>>>> EXPECT = Option.required(
            "expect",
            RECORDS,
            "All the records that leave a step, in order. Only the fields written are compared, and doubles to nine digits.");
    private static final Option<Long> REJECTS =
            Option.withDefault("rejects", Quantities.WHOLE, "0", "How many records must be rejected.");

    public static final Declaration DECLARATION = Declaration.of(
                    "test",
                    "`fogline test` feeds each test's records through the real steps. It opens no source and no sink.")
            .withExample("""
                    tests:
                      - name: a cool reading is dropped
                        given:
                          readings: [{device: a, temp: 20}, {device: b, temp: 90}]
                        expect:
                          hot: [{device: b}]
                    """)
            .takes(NAME, GIVEN, EXPECT, REJECTS);

    static final Shape<TestCase> SHAPE = Shapes.group(DECLARATION)
            .map(options -> new TestCase(
                    options.get(NAME),
                    options.place(NAME),
                    options.get(GIVEN),
                    options.get(EXPECT),
                    options.get(REJECTS)));
}
