package fogline.engine.expression.function;

import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonValues;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Functions of JSON. A string passed as JSON is checked first. */
final class JsonFunctions {
    private JsonFunctions() {}

    static void define(Definitions all) {
        all.addPrepared(
                "json_extract(value: json, path: string) -> json",
                "The part at a key, a path such as `'$.a[0].b'` or a pointer such as `'/a/0/b'`; NULL if there is none.",
                preparation -> extract(preparation, false));
        all.addPrepared(
                "json_extract_string(value: json, path: string) -> string",
                "The same part as text, a string without its quotes.",
                preparation -> extract(preparation, true));
        all.addPrepared(
                "json_exists(value: json, path: string) -> boolean", "Whether there is such a part.", preparation -> {
                    Function<Row, SqlJsonPath> path = preparation.read(1, SqlJsonPath::parse);
                    return row -> row.give(path.apply(row).find(row.text(0)) != null);
                });
        all.addPrepared(
                "json_array_length(value: json, path?: string) -> long",
                "The number of elements; 0 if it is not an array.",
                preparation -> onPart(
                        preparation, (row, part) -> row.give(Json.elements(part).size())));
        all.addPrepared(
                "json_keys(value: json, path?: string) -> array<string>",
                "The keys of an object.",
                preparation -> onPart(preparation, (row, part) -> row.giveAll(Json.keys(part))));
        all.addPrepared(
                "json_type(value: json, path?: string) -> string",
                "`OBJECT`, `ARRAY`, `VARCHAR`, `UBIGINT`, `BIGINT` (if negative), `DOUBLE`, `BOOLEAN` or `NULL`.",
                preparation -> onPart(preparation, (row, part) -> row.give(Json.typeName(part))));
        all.add(
                "json_valid(text: string) -> boolean",
                "Whether the text is JSON.",
                row -> row.give(Json.isValid(row.text(0))));
        all.add("json(value: json) -> json", "Text read as JSON.", row -> row.give(row.text(0)));
        all.add("to_json(value: any) -> json", "Any value as JSON.", row -> row.give(write(row, 0, row.scratch())));
        all.addSeeingNulls("json_array(values...?: any) -> json", "An array of these values.", JsonFunctions::array);
        all.addSeeingNulls(
                "json_object(pairs...?: any) -> json",
                "An object of a key, its value, the next key, and so on.",
                JsonFunctions::object);
    }

    static Body extract(Preparation preparation, boolean asText) {
        return onPart(preparation, (row, part) -> give(row, part, asText));
    }

    static void give(Row row, @Nullable String json, boolean asText) {
        row.give(json != null && asText ? Json.text(json) : json);
    }

    private static Body onPart(Preparation preparation, BiConsumer<Row, String> work) {
        Function<Row, SqlJsonPath> path = preparation.read(1, SqlJsonPath::parse);
        return row -> {
            String part = row.count() == 1 ? row.text(0) : path.apply(row).find(row.text(0));
            if (part == null) {
                row.giveNull();
            } else {
                work.accept(row, part);
            }
        };
    }

    private static void array(Row row) {
        ByteSink json = row.scratch();
        json.put('[');
        for (int argument = 0; argument < row.count(); argument++) {
            json.put(argument == 0 ? "" : ",");
            write(row, argument, json);
        }
        json.put(']');
        row.give(json);
    }

    private static void object(Row row) {
        ByteSink json = row.scratch();
        json.put('{');
        for (int key = 0; key < row.count(); key += 2) {
            if (row.isNull(key)) {
                throw new BadValue("a key of json_object is NULL");
            }
            if (key + 1 == row.count()) {
                throw BadValue.of(row.shown(key), "has no value in json_object");
            }
            json.put(key == 0 ? "" : ",");
            JsonValues.writeString(row.shown(key), json);
            json.put(':');
            write(row, key + 1, json);
        }
        json.put('}');
        row.give(json);
    }

    private static ByteSink write(Row row, int argument, ByteSink json) {
        JsonValues.write(row.type(argument), row.column(argument), row.at(argument), json);
        return json;
    }
}
