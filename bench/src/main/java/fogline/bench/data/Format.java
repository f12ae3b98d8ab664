package fogline.bench.data;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How events are laid out in a file. No generated value needs escaping. */
public enum Format {
    JSONL {
        @Override
        String header() {
            return "";
        }

        @Override
        void append(Field field, String value, StringBuilder line) {
            String quote = field.isText() ? "\"" : "";
            line.append(field == Field.TS ? "{\"" : ",\"").append(field.label()).append("\":");
            line.append(quote).append(value).append(quote).append(field == Field.FIRMWARE ? "}\n" : "");
        }
    },
    CSV {
        @Override
        String header() {
            return Stream.of(Field.values()).map(Field::label).collect(Collectors.joining(",", "", "\n"));
        }

        @Override
        void append(Field field, String value, StringBuilder line) {
            line.append(value).append(field == Field.FIRMWARE ? '\n' : ',');
        }
    };

    /** The format that a file's extension names. */
    public static Format of(Path file) {
        return file.toString().endsWith(CSV.extension()) ? CSV : JSONL;
    }

    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    abstract String header();

    /** Adds one value to a line. The last field ends the line. */
    abstract void append(Field field, String value, StringBuilder line);
}
